#include "ui/charts/figure/smoothing.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace lifebench {
namespace {

/// Near an end or a gap it has fewer samples to take.
QList<QPointF> movingMean(const QList<QPointF>& points, qsizetype eachSide) {
    QList<QPointF> means = points;
    for (qsizetype first = 0; first < points.size(); ++first) {
        std::vector<double> sums{0};
        for (qsizetype next = first; next < points.size() && std::isfinite(points[next].y()); ++next) {
            sums.push_back(sums.back() + points[next].y());
        }
        const qsizetype count = std::ssize(sums) - 1;
        for (qsizetype index = 0; index < count; ++index) {
            const auto low = static_cast<std::size_t>(std::max<qsizetype>(index - eachSide, 0));
            const auto high = static_cast<std::size_t>(std::min(index + eachSide + 1, count));
            means[first + index].setY((sums[high] - sums[low]) / static_cast<double>(high - low));
        }
        first += count;
    }
    return means;
}

} // namespace

Chart smoothed(Chart chart) {
    if (chart.series.isEmpty()) {
        return chart;
    }
    const qsizetype inView = std::ranges::count_if(
        chart.series.front().points, [&](QPointF point) { return !chart.xRange || chart.xRange->contains(point.x()); });
    const qsizetype eachSide = std::max<qsizetype>(2, inView / 40);
    QList<Series> means = chart.series;
    for (Series& mean : means) {
        mean.points = movingMean(mean.points, eachSide);
        mean.key += "_smoothed";
    }
    for (Series& raw : chart.series) {
        raw.name.clear();
        raw.color.setAlpha(60);
    }
    chart.series += means;
    chart.title = QCoreApplication::translate("Label", "%1, mean of %L2").arg(chart.title).arg(2 * eachSide + 1);
    return chart;
}

} // namespace lifebench
