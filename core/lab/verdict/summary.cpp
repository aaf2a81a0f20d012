#include "core/lab/verdict/summary.h"

#include "core/support/quantile.h"

#include <limits>

namespace lifebench::lab {
namespace {

void addSpread(ArmSummary& arm) {
    arm.spread = Quartiles::of(arm.finals);
    const double reach = 1.5 * (arm.spread.upper - arm.spread.lower);
    arm.lowWhisker = arm.spread.lower;
    arm.highWhisker = arm.spread.upper;
    double sum = 0;
    for (const double value : arm.finals) {
        arm.lowWhisker = value >= arm.spread.lower - reach ? std::min(arm.lowWhisker, value) : arm.lowWhisker;
        arm.highWhisker = value <= arm.spread.upper + reach ? std::max(arm.highWhisker, value) : arm.highWhisker;
        arm.measured += std::isnan(value) ? 0U : 1U;
        sum += std::isnan(value) ? 0 : value;
    }
    arm.mean = arm.measured == 0 ? arm.spread.median : sum / static_cast<double>(arm.measured);
}

void addTrophies(ArmSummary& arm) {
    std::vector<double> shares;
    for (const RunResult* run : arm.runs) {
        const BestIndividual& bestIndividual = run->bestIndividual;
        if (!bestIndividual.genome.isEmpty() &&
            (arm.champion == nullptr || bestIndividual.score > arm.champion->bestIndividual.score)) {
            arm.champion = run;
        }
        // Below 0, to fall by a fifth of its size is also to keep four fifths.
        const double ratio = bestIndividual.auditedScore / bestIndividual.score;
        shares.push_back(std::isfinite(ratio) ? (bestIndividual.score < 0 ? 2 - ratio : ratio) : 0);
        arm.runsKeeping += shares.back() >= 0.8 ? 1U : 0U;
    }
    arm.shareKept = Quartiles::of(shares).median;
}

/// Reads one metric of a run at rising places along an axis. Runs need not have been sampled at the same ones.
class SampleCursor {
public:
    SampleCursor(const RunResult& run, const QString& metric, const QString& axis)
        : m_table(axis == Evolving::evaluationsMetric && !run.points.empty() ? &run.byEvaluations : &run.bySteps),
          m_axis(m_table->columns.indexOf(axis)), m_metric(m_table->columns.indexOf(metric)) {}

    [[nodiscard]] bool hasColumns() const { return m_axis >= 0 && m_metric >= 0; }
    [[nodiscard]] std::size_t rowCount() const { return m_table->rowCount(); }
    [[nodiscard]] double x(std::size_t row) const { return m_table->row(row)[static_cast<std::size_t>(m_axis)]; }
    [[nodiscard]] double end() const { return x(rowCount() - 1); }

    /// The last sample that is not beyond `place`.
    double valueAt(double place) {
        while (m_row + 1 < rowCount() && x(m_row + 1) <= place) {
            ++m_row;
        }
        return m_table->row(m_row)[static_cast<std::size_t>(m_metric)];
    }

private:
    const DataTable* m_table;
    qsizetype m_axis;
    qsizetype m_metric;
    std::size_t m_row = 0;
};

} // namespace

Quartiles Quartiles::of(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) {
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        return {none, none, none};
    }
    std::sort(values.begin(), values.end());
    return {quantile(values, 0.25), quantile(values, 0.5), quantile(values, 0.75)};
}

ArmSummary ArmSummary::of(QString label, std::vector<const RunResult*> runs, std::vector<double> finals) {
    ArmSummary arm{std::move(label), std::move(runs), std::move(finals)};
    addSpread(arm);
    addTrophies(arm);
    std::vector<double> pressures(arm.runs.size());
    std::transform(arm.runs.begin(), arm.runs.end(), pressures.begin(),
                   [](const RunResult* run) { return run->finalValue(pressureMetric); });
    arm.pressure = Quartiles::of(pressures);
    return arm;
}

std::vector<BandPoint> ArmSummary::band(const QString& metric, const QString& axis) const {
    std::vector<SampleCursor> cursors;
    for (const RunResult* run : runs) {
        if (const SampleCursor cursor(*run, metric, axis); cursor.hasColumns()) {
            cursors.push_back(cursor);
        }
    }
    if (cursors.empty()) {
        return {};
    }
    // It ends with the shortest run, so that every point stands for all of them.
    const SampleCursor shortest = *std::min_element(
        cursors.begin(), cursors.end(), [](const SampleCursor& a, const SampleCursor& b) { return a.end() < b.end(); });
    std::vector<BandPoint> points;
    std::vector<double> values(cursors.size());
    for (std::size_t row = 0; row < shortest.rowCount(); ++row) {
        const double x = shortest.x(row);
        if (row > 0 && x == shortest.x(row - 1)) {
            continue;
        }
        std::transform(cursors.begin(), cursors.end(), values.begin(),
                       [&](SampleCursor& cursor) { return cursor.valueAt(x); });
        if (const Quartiles y = Quartiles::of(values); std::isfinite(y.median)) {
            points.push_back({x, y});
        }
    }
    return points;
}

std::vector<BandPoint> ArmSummary::attainment() const {
    struct Corner {
        double x;
        double y;
        std::size_t front;
    };
    std::vector<Corner> corners;
    std::vector<double> reached;
    for (const RunResult* run : runs) {
        if (run->front.width() < 2) {
            continue;
        }
        for (std::size_t row = 0; row < run->front.rowCount(); ++row) {
            corners.push_back({run->front.row(row)[0], run->front.row(row)[1], reached.size()});
        }
        reached.push_back(-std::numeric_limits<double>::infinity());
    }
    std::ranges::sort(corners, std::greater(), &Corner::x);
    constexpr std::size_t mostPoints = 1000;
    const std::size_t stride = corners.size() / mostPoints + 1;
    std::vector<BandPoint> points;
    for (std::size_t left = corners.size(); const Corner& corner : corners) {
        reached[corner.front] = std::max(reached[corner.front], corner.y);
        if (--left % stride != 0) {
            continue;
        }
        if (!points.empty() && points.back().x == corner.x) {
            points.pop_back();
        }
        if (const Quartiles y = Quartiles::of(reached); std::isfinite(y.median)) {
            points.push_back({corner.x, y});
        }
    }
    std::ranges::reverse(points);
    return points;
}

} // namespace lifebench::lab
