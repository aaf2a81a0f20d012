#include "ui/window/presentation.h"

#include "ui/charts/chart_view.h"
#include "ui/document/look_menu.h"
#include "ui/document/twin_keeper.h"
#include "ui/widgets/messages.h"
#include "ui/window/docks/charts_panel.h"
#include "ui/window/lessons/caption_bar.h"
#include "ui/window/lessons/lesson_menu.h"
#include "ui/window/lessons/lesson_sliders.h"
#include "ui/window/run_toolbar.h"
#include "ui/window/setup/theme.h"
#include "ui/window/status_line.h"
#include "ui/window/twins/split_view.h"
#include "ui/window/twins/twin_dialog.h"
#include "ui/window/workspace.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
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
    : QWidget(parent, Qt::Window), m_settings(settings), m_runActions(runActions), m_chart(new ChartView),
      m_buttons(new QToolBar), m_status(new StatusLine), m_side(new QWidget), m_column(new QVBoxLayout(this)),
      m_row(new QHBoxLayout), m_sideColumn(new QVBoxLayout(m_side)),
      m_showsEditor(addSwitch("editor", tr("Rule Matrix"), Qt::Key_M)),
      m_showsSliders(addSwitch("sliders", tr("Sliders"), Qt::Key_S)),
      m_showsChart(addSwitch("chart", tr("Chart"), Qt::Key_K)),
      m_showsCaption(addSwitch("caption", tr("Caption"), Qt::Key_I)),
      m_showsButtons(addSwitch("buttons", tr("Buttons"), Qt::Key_B)), m_chartSoon(200, [this] { showChart(); }) {
    setWindowTitle(tr("Presentation"));
    addActions(parent->actions());
    // The buttons keep the application's colours, in which their icons are drawn.
    m_side->setPalette(darkPalette());
    m_side->setAutoFillBackground(true);
    m_sideColumn->setContentsMargins(4, 4, 4, 4);
    m_sideColumn->addWidget(m_chart, 4);
    m_sideColumn->addStretch();
    m_row->addWidget(m_side);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->setSizeConstraint(QLayout::SetNoConstraint); // Large text must not push anything off the screen.
    m_column->addWidget(m_buttons);
    m_column->addLayout(m_row, 1);
    m_column->addWidget(m_status);
    addButtons();
}

void Presentation::addButtons() {
    m_buttons->setToolButtonStyle(Qt::ToolButtonIconOnly);
    fillLessonMenu(*addMenuButton(tr("Lessons"), tr("Open a lesson of any model.")),
                   [this](const Preset& lesson) { Q_EMIT m_workspace->presetChosen(lesson); });
    m_buttons->addSeparator();
    m_buttons->addActions(m_runActions);
    QMenu* paces = addMenuButton(tr("Speed"), tr("How many steps to take each second. It never changes a result."));
    connect(paces, &QMenu::aboutToShow, this, [this, paces] { offerPaces(*paces); });
    m_buttons->addSeparator();
    m_modelPlace = m_buttons->addSeparator();
    m_buttons->addAction(tr("Twin…"), this, [this] { askForTwin(m_workspace->session(), this); })
        ->setToolTip(tr("Run a copy beside the world, with one thing changed."));
    QMenu* charts = addMenuButton(tr("Chart"), tr("Choose the chart."));
    connect(charts, &QMenu::aboutToShow, this, [this, charts] { offerCharts(*charts); });

    QMenu* more = addMenuButton(tr("More"), tr("Turn to another preset, hide the panels, or change the text's size."));
    more->addActions({addKey(tr("Previous Preset"), Qt::Key_PageUp, [this] { m_workspace->openNeighbor(-1); }),
                      addKey(tr("Next Preset"), Qt::Key_PageDown, [this] { m_workspace->openNeighbor(1); })});
    more->addSeparator();
    more->addActions({m_showsEditor, m_showsSliders, m_showsChart, m_showsCaption, m_showsButtons,
                      addKey(tr("Hide or Show All"), Qt::Key_H, [this] { hideOrShowAll(); })});
    more->addSeparator();
    m_nextLook = addKey(tr("Next Look"), Qt::Key_V, [this] { takeNextLook(m_workspace->document()); });
    more->addActions({m_nextLook, addKey(tr("Larger Text"), Qt::Key_BracketRight, [this] { resizeText(1); }),
                      addKey(tr("Smaller Text"), Qt::Key_BracketLeft, [this] { resizeText(-1); })});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_buttons->addWidget(gap);
    m_buttons->addAction(addKey(tr("Leave"), Qt::Key_Escape, [this] { Q_EMIT leaving(); }));
}

QMenu* Presentation::addMenuButton(const QString& text, const QString& help) {
    auto* menu = new QMenu(text, this);
    m_buttons->addAction(menu->menuAction());
    auto* button = static_cast<QToolButton*>(m_buttons->widgetForAction(menu->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    describe(button, text, help);
    return menu;
}

void Presentation::offerCharts(QMenu& menu) {
    menu.clear();
    const auto add = [&](const QString& key, const QString& text) {
        menu.addAction(text, this, [this, key] {
            m_workspace->charts().feature(key);
            m_showsChart->setChecked(true);
            arrange();
        });
    };
    if (m_workspace->session().twins().state() != nullptr) {
        add(Twin::divergenceMetric.toString(), tr("Divergence"));
    }
    for (const MetricSpec& metric : m_workspace->document().preset().metrics()) {
        add(metric.key, metric.label.text());
    }
}

void Presentation::offerPaces(QMenu& menu) {
    menu.clear();
    Transport* transport = &m_workspace->session().transport();
    for (const auto& [pace, name] : paceChoices(m_workspace->session())) {
        QAction* action = menu.addAction(name, transport, [transport, chosen = pace] { transport->setPace(chosen); });
        action->setCheckable(true);
        action->setChecked(transport->pace() == pace);
    }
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
    delete std::exchange(m_sliders, nullptr);
    m_caption->hide();
    std::exchange(m_caption, nullptr)->deleteLater(); // Its own Next Lesson may have led to another model.
    m_workspace->split().setButtonsShown(true);
    m_world->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_row->removeWidget(m_world);
    std::exchange(m_workspace, nullptr)->takeBack(*std::exchange(m_world, nullptr));
}

void Presentation::present(Workspace& workspace) {
    giveBack();
    m_workspace = &workspace;
    m_world = &workspace.world();
    m_world->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_row->insertWidget(0, m_world, 1);
    m_world->show();
    m_sliders = new LessonSliders(workspace.guide(), LessonSliders::Otherwise::LeadingParameters);
    m_sideColumn->insertWidget(0, m_sliders);
    ModelView& view = workspace.view();
    m_editor = view.createOverlay();
    if (m_editor != nullptr) {
        m_sideColumn->insertWidget(0, m_editor, 4);
    }
    m_caption = new CaptionBar(workspace.guide(), CaptionBar::Place::Presentation);
    m_caption->setPalette(darkPalette());
    m_column->insertWidget(m_column->indexOf(m_status), m_caption);
    m_status->attach(workspace);
    m_showsEditor->setVisible(m_editor != nullptr);
    m_nextLook->setVisible(hasLooks(workspace.document()));
    m_buttons->removeAction(m_runActions.front());
    if (!view.hasRunButtons()) {
        m_buttons->insertAction(m_runActions[1], m_runActions.front());
    }
    m_modelActions = view.toolActions() + view.commands();
    addActions(m_modelActions);
    for (QAction* action : std::as_const(m_modelActions)) {
        if (action->priority() != QAction::LowPriority || !action->icon().isNull()) {
            m_buttons->insertAction(m_modelPlace, action);
        }
    }
    m_connections = {connect(m_sliders, &LessonSliders::changed, this, &Presentation::arrange),
                     connect(m_caption, &CaptionBar::emptinessChanged, this, &Presentation::arrange),
                     connect(&workspace.charts(), &ChartsPanel::choiceChanged, &m_chartSoon, &Throttle::request),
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
    const auto fontAt = [](int size) {
        QFont text = QApplication::font();
        text.setPixelSize(qRound(QFontInfo(text).pixelSize() * std::pow(1.15, size)));
        return text;
    };
    m_caption->setFont(fontAt(notch + 1));
    m_side->setFont(fontAt(std::max(notch - 1, 0)));
    arrange();
}

void Presentation::showChart() {
    if (std::optional<Chart> chart = m_workspace->charts().firstChart()) {
        chart->namesLines = chart->namesLines || chart->series.size() > 1;
        m_chart->setChart(*chart);
    }
}

void Presentation::arrange() {
    if (m_workspace == nullptr) {
        return;
    }
    const auto wanted = [this](const QAction* action) { return action->isChecked() && !m_bare; };
    const bool showsEditor = m_editor != nullptr && wanted(m_showsEditor);
    const bool showsSliders = wanted(m_showsSliders) && !m_sliders->isEmpty();
    m_workspace->split().setButtonsShown(wanted(m_showsButtons));
    m_buttons->setVisible(wanted(m_showsButtons));
    m_status->setVisible(wanted(m_showsButtons));
    if (m_editor != nullptr) {
        m_editor->setVisible(showsEditor);
    }
    m_sliders->setVisible(showsSliders);
    m_chart->setVisible(wanted(m_showsChart));
    m_side->setVisible(showsEditor || showsSliders || wanted(m_showsChart));
    m_side->setFixedWidth(std::min(std::max(25 * m_side->fontInfo().pixelSize(), width() / 4), width() * 2 / 5));
    m_chart->setMaximumHeight(m_side->maximumWidth() * 5 / 4);
    m_caption->setVisible(wanted(m_showsCaption) && !m_caption->isEmpty());
}

void Presentation::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Backspace) {
        m_workspace->guide().back();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (qobject_cast<QAbstractSpinBox*>(focusWidget()) != nullptr ||
               qobject_cast<QLineEdit*>(focusWidget()) != nullptr) {
        m_workspace->view().setFocus(); // That key has entered a number.
    } else if (!event->isAutoRepeat()) {
        m_caption->goOn();
    }
}

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Presentation::closeEvent(QCloseEvent* /*event*/) {
    Q_EMIT leaving();
}

} // namespace lifebench
