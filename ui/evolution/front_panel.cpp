#include "ui/evolution/front_panel.h"

#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/document/session.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace lifebench {
namespace {

const evolution::Fronts& frontsOf(const Frame& frame) {
    return dynamic_cast<const evolution::ShowsFronts&>(frame).fronts();
}

} // namespace

std::optional<evolution::ObjectivePoint> FrontPanel::Pick::point() const {
    return frame ? std::optional(frontsOf(*frame).living().points[index]) : std::nullopt;
}

FrontPanel::FrontPanel(Session& session, ObjectiveTitle titleOf)
    : m_session(session), m_titleOf(std::move(titleOf)), m_buttons(new QHBoxLayout), m_chart(new ChartView),
      m_throttle(
          150,
          [this] {
              m_shown = m_session.frame();
              redraw();
          },
          this) {
    auto* hint = new QLabel(tr("Point along the front, and click to keep one."));
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hint->setIndent(3);
    QToolButton* exporting = textButton(tr("Export…"), tr("Save this chart as SVG, PDF, PNG or CSV, or copy it."));
    m_buttons->addWidget(hint, 1);
    m_buttons->addWidget(exporting);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 2, 0);
    column->setSpacing(0);
    column->addLayout(m_buttons);
    column->addWidget(m_chart, 1);
    m_chart->setObjectName("front");
    m_chart->setAccessibleDescription(tr("The up and down arrows go along the front."));
    m_chart->installEventFilter(this);
    m_chart->viewport()->installEventFilter(this);
    hide();

    connect(&session, &Session::frameChanged, this, &FrontPanel::followFrame);
    connect(&session, &Session::runReplaced, this, [this] { m_marked = m_kept = {}; });
    connect(exporting, &QToolButton::clicked, this, [this] {
        Figure figure = m_chart->figure();
        for (Chart& chart : figure.charts) {
            chart.clouds.removeLast(); // The mark.
        }
        openExportDialog(figure, window());
    });
}

void FrontPanel::addButton(QWidget* button) {
    m_buttons->insertWidget(1, button);
}

void FrontPanel::followFrame() {
    const evolution::Fronts& fronts = frontsOf(*m_session.frame());
    const bool appears = isHidden() && fronts.objectives().count() > 0;
    setVisible(fronts.objectives().count() > 0);
    // One that has left the front, or was scored in another world, is no longer marked on it.
    for (Pick* pick : {&m_marked, &m_kept}) {
        const std::vector<evolution::ObjectivePoint>& points = fronts.living().points;
        const auto found = std::find(points.begin(), points.end(), pick->point());
        if (found != points.end()) {
            *pick = {m_session.frame(), static_cast<std::size_t>(found - points.begin())};
        } else if (pick == &m_marked) {
            *pick = {};
        }
    }
    if (appears) { // Export and the mouse rely on its having a front.
        m_shown = m_session.frame();
        redraw();
    } else {
        m_throttle.request();
    }
}

void FrontPanel::redraw() {
    if (m_shown) {
        m_chart->setFigure(frontFigure(frontsOf(*m_shown), m_titleOf, m_marked.point()));
    }
}

FrontPanel::Pick FrontPanel::nearestTo(QPointF position) const {
    Pick nearest;
    double least = 40; // In pixels.
    const Figure figure = m_chart->figure();
    for (qsizetype panel = 0; m_shown && panel < m_chart->drawing().plots.size(); ++panel) {
        const QList<Cloud>& clouds = figure.charts[panel].clouds;
        const bool isOver = m_chart->plotArea(panel).adjusted(-4, -4, 4, 4).contains(position);
        for (const Dot& dot : isOver ? clouds[clouds.size() - 2].dots : QList<Dot>()) {
            if (const double gap = QLineF(position, m_chart->placeOf(dot.at, panel)).length(); gap < least) {
                nearest = {m_shown, static_cast<std::size_t>(dot.id)};
                least = gap;
            }
        }
    }
    return nearest;
}

/// Forwards is towards the best in the first objective, which comes first.
void FrontPanel::stepAlong(bool forwards) {
    const std::vector<evolution::ObjectivePoint>& points = frontsOf(*m_shown).living().points;
    if (points.empty()) {
        return;
    }
    const std::ptrdiff_t at = std::find(points.begin(), points.end(), m_marked.point()) - points.begin();
    const std::ptrdiff_t next = at == std::ssize(points) ? 0 : at + (forwards ? -1 : 1);
    m_kept = {m_shown, static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(next, 0, std::ssize(points) - 1))};
    mark(m_kept);
}

void FrontPanel::mark(const Pick& pick) {
    if (pick.frame) {
        m_marked = pick;
        redraw();
        Q_EMIT pointed(pick.frame, frontsOf(*pick.frame).living().places[pick.index]);
    }
}

bool FrontPanel::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == m_chart) {
        const int key = type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool steps = m_shown && (key == Qt::Key_Up || key == Qt::Key_Down);
        if (steps) {
            stepAlong(key == Qt::Key_Up);
        }
        return steps;
    }
    if (type == QEvent::Leave && m_kept.point() != m_marked.point()) {
        mark(m_kept);
    } else if (type == QEvent::MouseButtonPress) {
        m_kept = nearestTo(static_cast<QMouseEvent*>(event)->position());
        mark(m_kept);
    } else if (type == QEvent::MouseMove && static_cast<QMouseEvent*>(event)->buttons() == Qt::NoButton) {
        if (const Pick pick = nearestTo(static_cast<QMouseEvent*>(event)->position());
            pick.point() != m_marked.point()) {
            mark(pick);
        }
    }
    return false;
}

} // namespace lifebench
