#include "ui/view/tool_box.h"

#include "ui/view/world_view.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QAction>
#include <QActionGroup>
#include <QHBoxLayout>
#include <QLabel>

#include <cmath>

namespace lifebench {
namespace {

constexpr double smallestBrush = 1;

} // namespace

ToolBox::ToolBox(WorldView& world, const std::vector<Tool>& tools, double widestBrush)
    : QFrame(&world), m_world(world), m_actions(new QActionGroup(this)), m_name(new QLabel),
      m_radiusBox(new NumberBox({.key = tr("Radius"),
                                 .label = {},
                                 .help = {},
                                 .minimum = smallestBrush,
                                 .maximum = widestBrush,
                                 .increment = 10})) {
    for (const Tool& tool : tools) {
        addTool(tool);
    }
    toolActions().front()->setChecked(true);

    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation); // A click beside a field is no stroke.
    setCursor(Qt::ArrowCursor);
    move(6, 6);
    QFont bold = font();
    bold.setBold(true);
    m_name->setFont(bold);
    m_radiusBox->setObjectName("toolRadius");
    describe(m_radiusBox, tr("Radius"), tr("How far the tool reaches, in px. Shift and the wheel change it too."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 3, 2);
    row->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_name, new QLabel(tr("Radius (px)")), m_radiusBox}) {
        row->addWidget(widget);
    }

    const auto setRadius = [this, widestBrush](double value) {
        m_radii[m_chosen] = std::clamp(value, smallestBrush, widestBrush);
        showTool();
    };
    connect(m_radiusBox, &NumberBox::committed, this, setRadius);
    connect(m_radiusBox, &NumberBox::rejected, this,
            [this](const QString& message) { pointOut(m_radiusBox, message); });
    connect(&world, &WorldView::brushResized, this, [this, setRadius](double factor) {
        setRadius(factor > 1 ? std::ceil(radius() * factor) : std::floor(radius() * factor));
    });
    showTool();
}

QList<QAction*> ToolBox::toolActions() const {
    return m_actions->actions();
}

void ToolBox::setOptionsShown(bool shown) {
    m_showsOptions = shown;
    showTool();
}

void ToolBox::addOption(std::size_t tool, QWidget* option) {
    layout()->addWidget(option);
    m_options.emplace_back(tool, option);
    showTool();
}

void ToolBox::addTool(const Tool& tool) {
    QAction* action = m_actions->addAction(themedIcon(tool.icon), tool.name);
    action->setObjectName(tool.icon);
    action->setCheckable(true);
    action->setPriority(QAction::LowPriority); // The toolbar then shows its icon alone.
    action->setShortcut(tool.key);
    action->setToolTip(
        tr("%1: %2 (%3)").arg(tool.name, tool.help, action->shortcut().toString(QKeySequence::NativeText)));
    const auto choose = [this, place = m_radii.size()] {
        m_world.setBrush(std::nullopt); // Ends the last tool's stroke.
        m_chosen = place;
        showTool();
        m_world.setFocus();
    };
    connect(action, &QAction::triggered, this, choose);
    m_radii.push_back(tool.radius);
}

void ToolBox::showTool() {
    m_name->setText(m_actions->checkedAction()->text());
    m_radiusBox->setValue(radius());
    for (const auto& [tool, option] : m_options) {
        option->setVisible(tool == m_chosen);
    }
    setVisible(m_chosen != 0 && m_showsOptions);
    m_world.setBrush(m_chosen == 0 ? std::nullopt : std::optional(radius()));
}

} // namespace lifebench
