#include "ui/charts/drawing/plot_grid.h"

#include <cmath>
#include <numeric>

namespace lifebench::charts {
namespace {

/// The margins before and after each column, or each row.
class Gutters {
public:
    Gutters(qsizetype count, double length, double gap)
        : m_before(count), m_after(count), m_length(length), m_gap(gap) {}

    [[nodiscard]] double before(qsizetype index) const { return m_before[index]; }
    [[nodiscard]] double after(qsizetype index) const { return m_after[index]; }

    /// What is left for each area. It may be negative.
    [[nodiscard]] double share() const {
        const double taken =
            std::reduce(m_before.begin(), m_before.end()) + std::reduce(m_after.begin(), m_after.end());
        return (m_length + m_gap - taken) / static_cast<double>(m_before.size()) - m_gap;
    }

    [[nodiscard]] double startOf(qsizetype index) const {
        return std::reduce(m_before.begin(), m_before.begin() + index + 1) +
               std::reduce(m_after.begin(), m_after.begin() + index) +
               static_cast<double>(index) * (std::max(share(), 1.0) + m_gap);
    }

    /// Returns whether a margin grew. They never shrink, so they settle.
    bool widen(qsizetype index, double needsBefore, double needsAfter) {
        const auto grow = [](double& margin, double needed) {
            const bool grows = needed > margin + 0.01;
            margin = grows ? std::ceil(needed) : margin;
            return grows;
        };
        const bool grewBefore = grow(m_before[index], needsBefore);
        return grow(m_after[index], needsAfter) || grewBefore;
    }

private:
    QList<double> m_before;
    QList<double> m_after;
    double m_length;
    double m_gap;
};

bool sharesNames(const QList<PlotSpec>& specs) {
    return std::all_of(specs.begin(), specs.end(), [&](const PlotSpec& spec) {
        return spec.chart.ranking.ranks.isEmpty() && spec.x.categories == specs.front().x.categories &&
               spec.y.categories == specs.front().y.categories;
    });
}

} // namespace

QList<Plot> plotGrid(const QList<PlotSpec>& specs, const QRectF& room, GridShape shape, const Lettering& lettering) {
    constexpr int mostRounds = 8;
    const double line = lettering.line();
    const bool panels = shape.arrangement == Arrangement::Panels;
    const bool stacked = shape.arrangement == Arrangement::Stacked;
    const double namedColumns = panels && sharesNames(specs) ? 1 : static_cast<double>(shape.columns);
    const double nameWidth = room.width() / namedColumns * (shape.columns > 1 && namedColumns == 1 ? 0.24 : 0.33);
    Gutters columns(shape.columns, room.width(), 0.6 * line);
    Gutters rows((specs.size() + shape.columns - 1) / shape.columns, room.height(), (stacked ? 0.3 : 0.7) * line);
    QList<Plot> plots;
    bool settled = false;
    // Labels need margins, which shrink the areas, which changes the labels.
    for (int round = 0; round < mostRounds && !settled; ++round) {
        plots.clear();
        const QSizeF area(std::max(columns.share(), 1.0), std::max(rows.share(), 1.0));
        if (area.width() < shape.leastArea.width() || area.height() < shape.leastArea.height()) {
            return {};
        }
        for (qsizetype index = 0; index < specs.size(); ++index) {
            const qsizetype column = index % shape.columns;
            const qsizetype row = index / shape.columns;
            const PlotPlace plotPlace{
                .area = area,
                .margins = {columns.before(column), rows.before(row), columns.after(column), rows.after(row)},
                .nameWidth = nameWidth,
                .form = shape.form,
                .leftNeighbour = panels && column > 0 ? &specs[index - 1] : nullptr,
                .labelsX = !stacked || index + 1 == specs.size() || specs[index].x != specs[index + 1].x};
            plots << plotFor(specs[index], plotPlace, lettering);
            if (!plots.back().sketch.fits) { // Later rounds have still less room.
                return {};
            }
        }
        settled = true;
        for (qsizetype index = 0; const Plot& plot : std::as_const(plots)) {
            const QRectF bounds = plot.bounds();
            const bool wider = columns.widen(index % shape.columns, -bounds.left(), bounds.right() - plot.area.right());
            const bool taller = rows.widen(index / shape.columns, -bounds.top(), bounds.bottom() - plot.area.bottom());
            settled = settled && !wider && !taller;
            ++index;
        }
    }
    for (qsizetype index = 0; Plot & plot : plots) {
        const QPointF corner =
            room.topLeft() + QPointF(columns.startOf(index % shape.columns), rows.startOf(index / shape.columns));
        plot.area.translate(corner);
        plot.sketch.translate(corner);
        ++index;
    }
    return settled ? plots : QList<Plot>();
}

} // namespace lifebench::charts
