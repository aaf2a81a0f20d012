#include "ui/charts/drawing/dot_labels.h"

#include <QLineF>

#include <array>
#include <cmath>

namespace lifebench::charts {
namespace {

struct Spot {
    QPointF at;
    double radius;
    QString label;
    QColor color;

    [[nodiscard]] QRectF box() const { return {at - QPointF(radius, radius), at + QPointF(radius, radius)}; }
};

struct Bearing {
    QPointF step;
    Qt::Alignment sides;
};

constexpr std::array<Bearing, 8> bearings{{{{1, 0}, Qt::AlignLeft},
                                           {{-1, 0}, Qt::AlignRight},
                                           {{0, -1}, Qt::AlignBottom},
                                           {{0, 1}, Qt::AlignTop},
                                           {{0.71, -0.71}, Qt::AlignLeft | Qt::AlignBottom},
                                           {{-0.71, -0.71}, Qt::AlignRight | Qt::AlignBottom},
                                           {{0.71, 0.71}, Qt::AlignLeft | Qt::AlignTop},
                                           {{-0.71, 0.71}, Qt::AlignRight | Qt::AlignTop}}};

bool crosses(const QLineF& leader, const QRectF& box) {
    const std::array diagonals{QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())};
    return std::any_of(diagonals.begin(), diagonals.end(),
                       [&](const QLineF& each) { return leader.intersects(each) == QLineF::BoundedIntersection; });
}

/// Places labels one after another, each where it costs least.
class LabelPlacer {
public:
    LabelPlacer(Plot& plot, const QList<Spot>& spots, double line, bool anywhere)
        : m_plot(plot), m_spots(spots), m_line(line), m_anywhere(anywhere) {}

    void place(const Spot& spot, const Text& label);

private:
    /// Infinite where it may not stand. Hiding a plain dot costs a little, and seeming to name another dot more.
    [[nodiscard]] double costOf(const Spot& spot, const QRectF& box, const QLineF& leader) const;

    Plot& m_plot;
    const QList<Spot>& m_spots;
    double m_line;
    bool m_anywhere;
    QList<QRectF> m_boxes;
    QList<QLineF> m_leaders;
};

double LabelPlacer::costOf(const Spot& spot, const QRectF& box, const QLineF& leader) const {
    constexpr double barred = std::numeric_limits<double>::infinity();
    const QRectF padded = box.adjusted(-0.3 * m_line, 0, 0.3 * m_line, 0);
    if (!m_plot.area.adjusted(1, 0, 0, 0).contains(box) ||
        std::any_of(m_boxes.begin(), m_boxes.end(), [&](const QRectF& other) { return other.intersects(padded); })) {
        return barred;
    }
    const auto crossings =
        std::count_if(m_boxes.begin(), m_boxes.end(), [&](const QRectF& other) { return crosses(leader, other); }) +
        std::count_if(m_leaders.begin(), m_leaders.end(), [&](const QLineF& other) { return crosses(other, box); });
    if (crossings > 0 && !m_anywhere) {
        return barred;
    }
    double cost = leader.length() / m_line + 6 * static_cast<double>(crossings);
    for (const Spot& other : m_spots) {
        if (other.label.isEmpty()) {
            cost += other.box().intersects(box) ? 0.8 : 0;
        } else if (other.box().intersects(box)) {
            return barred;
        } else if (&other != &spot) {
            cost += other.box().intersects(padded.adjusted(0, -2, 0, 2)) || crosses(leader, other.box()) ? 2 : 0;
        }
    }
    return cost;
}

void LabelPlacer::place(const Spot& spot, const Text& label) {
    double least = std::numeric_limits<double>::infinity();
    Text best;
    QLineF bestLeader;
    const auto consider = [&](const Text& text, QPointF end) {
        if (QLineF(spot.at, end).length() >= least * m_line) { // The leader alone would cost more.
            return;
        }
        if (const double cost = costOf(spot, text.box, {spot.at, end}); cost < least) {
            least = cost;
            best = text;
            bestLeader = {spot.at, end};
        }
    };
    for (const double reach : {0.25, 0.8, 1.4, 2.1, 3.0, 4.0}) {
        for (const Bearing& bearing : bearings) {
            const QPointF end = spot.at + (spot.radius + reach * m_line) * bearing.step;
            consider(label.at(end, bearing.sides), end);
        }
    }
    constexpr int side = 25;
    for (int cell = 0, cells = m_anywhere && least > 6 ? side * side : 0; cell < cells; ++cell) {
        const QPoint offset(cell % side - side / 2, cell / side - side / 2);
        const Text text = label.at(spot.at + 0.7 * m_line * QPointF(offset), Qt::AlignCenter);
        consider(text, {std::clamp(spot.at.x(), text.box.left(), text.box.right()),
                        std::clamp(spot.at.y(), text.box.top(), text.box.bottom())});
    }
    if (std::isinf(least)) {
        m_plot.sketch.fits = false;
        return;
    }
    m_boxes << m_plot.sketch.add(best);
    m_leaders << bestLeader;
    if (bestLeader.length() > spot.radius + 0.5 * m_line) {
        m_plot.sketch.strokes << Stroke{QList{bestLeader.p1(), bestLeader.p2()}, spot.color};
    }
}

} // namespace

bool showsDotLabels(const QList<PlotSpec>& specs) {
    constexpr qsizetype mostInPlot = 16;
    constexpr qsizetype mostInFigure = 64;
    qsizetype all = 0;
    for (const PlotSpec& spec : specs) {
        qsizetype own = 0;
        for (const Cloud& cloud : spec.chart.clouds) {
            own += std::ranges::count_if(cloud.dots, [](const Dot& dot) { return !dot.label.isEmpty(); });
        }
        all += own;
        if (own > mostInPlot || all > mostInFigure) {
            return false;
        }
    }
    return all > 0;
}

void addDotLabels(Plot& plot, const Legend& numbered, bool anywhere, const Lettering& lettering) {
    QList<Spot> spots;
    for (const Cloud& cloud : std::as_const(plot.spec.chart.clouds)) {
        for (const Dot& dot : cloud.dots) {
            if (plot.shows(dot.at)) {
                spots << Spot{plot.placeOf(dot.at), cloud.radius, dot.label.trimmed().isEmpty() ? QString() : dot.label,
                              cloud.color};
            }
        }
    }
    LabelPlacer placer(plot, spots, lettering.line(), anywhere);
    for (const Spot& spot : std::as_const(spots)) {
        if (!spot.label.isEmpty() && plot.sketch.fits) {
            const qsizetype index = indexIn(numbered, spot.label);
            placer.place(spot,
                         lettering.text(index < 0 ? spot.label : QString::number(index + 1), 10 * lettering.line()));
        }
    }
}

} // namespace lifebench::charts
