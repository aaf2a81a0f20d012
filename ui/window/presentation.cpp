#include "ui/window/presentation.h"

#include "core/formats/own/built_ins.h"
#include "ui/charts/chart_view.h"
#include "ui/document/look_menu.h"
#include "ui/window/docks/charts_panel.h"
#include "ui/window/setup/theme.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

#include <cmath>

namespace lifebench {
namespace {

constexpr int usualTextNotch = 2;
constexpr int largestTextNotch = 8;

} // namespace

Presentation::Presentation(const QList<QAction*>& runActions, QSettings& settings, QWidget* parent)
    : QWidget(parent, Qt::Window), m_settings(settings), m_chart(new ChartView), m_caption(new QLabel(this)),
      m_buttons(new QToolBar(this)), m_showsEditor(addSwitch("editor", tr("Rule Matrix"), Qt::Key_M)),
      m_showsChart(addSwitch("chart", tr("Chart"), Qt::Key_K)),
      m_showsCaption(addSwitch("caption", tr("Caption"), Qt::Key_I)),
      m_showsButtons(addSwitch("buttons", tr("Buttons"), Qt::Key_B)), m_chartSoon(200, [this] { showChart(); }) {
    setWindowTitle(tr("Presentation"));
    addActions(parent->actions());
    // The buttons keep the application's colours, in which their icons are drawn.
    m_chart->setPalette(darkPalette());
    m_chart->setParent(this);
    m_caption->setObjectName("presentedCaption");
    m_caption->setWordWrap(true);
    m_caption->setTextFormat(Qt::RichText);
    m_caption->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_caption->setStyleSheet(
        "QLabel { color: white; background: rgba(12, 14, 20, 200); border-radius: 6px; padding: 8px }");
    m_buttons->setAutoFillBackground(true);
    m_buttons->setToolButtonStyle(Qt::ToolButtonIconOnly);

    auto* more = new QMenu(tr("More"), this);
    m_nextLook = addKey(tr("Next Look"), Qt::Key_V, [this] { takeNextLook(m_workspace->document()); });
    more->addActions({m_showsEditor, m_showsChart, m_showsCaption, m_showsButtons,
                      addKey(tr("Hide or Show All"), Qt::Key_H, [this] { hideOrShowAll(); })});
    more->addSeparator();
    more->addActions({m_nextLook, addKey(tr("Larger Text"), Qt::Key_BracketRight, [this] { resizeText(1); }),
                      addKey(tr("Smaller Text"), Qt::Key_BracketLeft, [this] { resizeText(-1); })});
    m_buttons->addActions({addKey(tr("Previous"), Qt::Key_PageUp, [this] { m_workspace->openNeighbor(-1); }),
                           addKey(tr("Next"), Qt::Key_PageDown, [this] { m_workspace->openNeighbor(1); })});
    m_buttons->addActions(runActions);
    m_modelPlace = m_buttons->addSeparator();
    m_buttons->addAction(more->menuAction());
    static_cast<QToolButton*>(m_buttons->widgetForAction(more->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    m_buttons->addAction(addKey(tr("Leave"), Qt::Key_Escape, [this] { Q_EMIT leaving(); }));
}

Presentation::~Presentation() {
    giveBack();
}

QAction* Presentation::addKey(const QString& text, const QKeySequence& key, const std::function<void()>& work) {
    QAction* action = addAction(text, key, this, work);
    action->setToolTip(tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
    return action;
}

QAction* Presentation::addSwitch(const QString& name, const QString& text, Qt::Key key) {
    QAction* action = addKey(text, key, [this] {
        m_bare = false;
        arrange();
    });
    action->setCheckable(true);
    action->setChecked(m_settings.value("presentation/" + name, true).toBool());
    connect(action, &QAction::toggled, this,
            [this, name](bool on) { m_settings.setValue("presentation/" + name, on); });
    return action;
}

void Presentation::giveBack() {
    if (m_workspace == nullptr) {
        return;
    }
    for (const QMetaObject::Connection& connection : std::exchange(m_connections, {})) {
        disconnect(connection);
    }
    for (QAction* action : std::exchange(m_modelActions, {})) {
        removeAction(action);
        m_buttons->removeAction(action);
    }
    delete std::exchange(m_editor, nullptr);
    m_workspace->view().setButtonsShown(true);
    m_world->setFont({});
    std::exchange(m_workspace, nullptr)->takeBack(*std::exchange(m_world, nullptr));
}

void Presentation::present(Workspace& workspace) {
    giveBack();
    m_workspace = &workspace;
    m_world = &workspace.world();
    m_world->setParent(this);
    m_world->lower();
    m_world->show();
    ModelView& view = workspace.view();
    m_editor = view.createOverlay();
    if (m_editor != nullptr) {
        m_editor->setParent(this);
        m_editor->setPalette(darkPalette());
        m_editor->setAutoFillBackground(true);
    }
    m_showsEditor->setVisible(m_editor != nullptr);
    m_nextLook->setVisible(hasLooks(workspace.document()));
    m_modelActions = view.toolActions() + view.commands();
    addActions(m_modelActions);
    for (QAction* action : std::as_const(m_modelActions)) {
        if (action->priority() != QAction::LowPriority || !action->icon().isNull()) {
            m_buttons->insertAction(m_modelPlace, action);
        }
    }
    m_connections = {connect(&workspace.document(), &Document::changed, this, &Presentation::showCaption),
                     connect(&workspace.session(), &Session::historyChanged, &m_chartSoon, &Throttle::request)};
    resizeText(0);
    showChart();
    view.setFocus();
}

void Presentation::hideOrShowAll() {
    m_bare = !m_bare;
    arrange();
}

void Presentation::resizeText(int notches) {
    const int notch =
        std::clamp(m_settings.value("presentation/text", usualTextNotch).toInt() + notches, 0, largestTextNotch);
    m_settings.setValue("presentation/text", notch);
    QFont text = QApplication::font();
    text.setPixelSize(qRound(QFontInfo(text).pixelSize() * std::pow(1.15, notch)));
    for (QWidget* overlay : std::initializer_list<QWidget*>{m_editor, m_chart, m_caption}) {
        if (overlay != nullptr) {
            overlay->setFont(text);
        }
    }
    showCaption();
}

void Presentation::showCaption() {
    constexpr qsizetype longest = 600;
    const Preset preset = m_workspace->presetToSave();
    const QString notes = shownText(preset.notes).simplified();
    const QString heading = "<big><b>" + shownText(preset.name).left(longest).toHtmlEscaped() + "</b></big>";
    m_caption->setText(heading + (notes.isEmpty() ? "" : "<br>") + notes.left(longest).toHtmlEscaped() +
                       (notes.size() > longest ? "…" : ""));
    arrange();
}

void Presentation::showChart() {
    if (const std::optional<Chart> chart = m_workspace->charts().firstChart()) {
        m_chart->setChart(*chart);
    }
}

void Presentation::arrange() {
    if (m_workspace == nullptr) {
        return;
    }
    const auto wanted = [this](const QAction* action) { return action->isChecked() && !m_bare; };
    m_workspace->view().setButtonsShown(wanted(m_showsButtons));
    m_world->setGeometry(rect());
    const int line = m_caption->fontMetrics().height();
    const int edge = 12;
    // The foot is left to the view's own buttons, and the top left corner to a tool's settings.
    const QRect room = rect().adjusted(edge, edge, -edge, -3 * fontMetrics().height());
    m_buttons->setVisible(wanted(m_showsButtons));
    const QSize bar = m_buttons->sizeHint().boundedTo(room.size());
    m_buttons->setGeometry({QPoint(room.right() + 1 - bar.width(), room.top()), bar});

    const int panelWidth = std::min(15 * line, room.width() / 3);
    const int panelLeft = room.right() + 1 - panelWidth;
    if (m_editor != nullptr) {
        m_editor->setVisible(wanted(m_showsEditor));
        m_editor->setGeometry(panelLeft, room.top() + bar.height() + edge, panelWidth,
                              std::min(9 * line, room.height() / 2));
    }
    const int chartHeight = std::min(8 * line, room.height() / 3);
    m_chart->setVisible(wanted(m_showsChart));
    m_chart->setGeometry(panelLeft, room.bottom() + 1 - chartHeight, panelWidth, chartHeight);

    m_caption->setVisible(wanted(m_showsCaption));
    const int captionWidth = std::min(30 * line, room.width() - panelWidth - edge);
    const int captionHeight = std::min(m_caption->heightForWidth(captionWidth), room.height() - bar.height() - edge);
    m_caption->setGeometry(room.left(), room.bottom() + 1 - captionHeight, captionWidth, captionHeight);
}

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Presentation::closeEvent(QCloseEvent* /*event*/) {
    Q_EMIT leaving();
}

} // namespace lifebench
