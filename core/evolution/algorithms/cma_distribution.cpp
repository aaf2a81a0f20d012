#include "core/evolution/algorithms/cma_distribution.h"

#include "core/support/eigensystem.h"
#include "core/support/portable_math.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

using Reals = CmaDistribution::Vector;

double sumOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

double squaredLength(std::span<const double> values) {
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

/// How many equal weights these are worth.
double effectiveCount(std::span<const double> weights) {
    return sumOf(weights) * sumOf(weights) / squaredLength(weights);
}

/// target = kept * target + added * other
void blend(Reals& target, double kept, double added, std::span<const double> other) {
    std::ranges::transform(target, other, target.begin(), [&](double a, double b) { return kept * a + added * b; });
}

Reals rawWeights(std::size_t children) {
    Reals weights(children);
    for (double rank = 1; double& weight : weights) {
        weight = portable::log((static_cast<double>(children) + 1) / 2) - portable::log(rank++);
    }
    return weights;
}

Table identityOf(std::size_t size) {
    return Table::generate(static_cast<int>(size), static_cast<int>(size),
                           [](int row, int column) { return row == column ? 1 : 0; });
}

} // namespace

CmaDistribution::CmaDistribution(Vector mean, double step, std::size_t children)
    : m_weights(rawWeights(children)), m_effective(effectiveCount(std::span(m_weights).first(children / 2))),
      m_progress{step}, m_mean(std::move(mean)), m_stepPath(m_mean.size()), m_path(m_mean.size()),
      m_covariance(identityOf(m_mean.size())), m_axes(m_covariance), m_lengths(m_mean.size(), 1) {
    const auto n = static_cast<double>(m_mean.size());
    m_stepRate = (m_effective + 2) / (n + m_effective + 5);
    m_pathRate = (4 + m_effective / n) / (n + 4 + 2 * m_effective / n);
    m_rankOneRate = 2 / ((n + 1.3) * (n + 1.3) + m_effective);
    m_rankMuRate =
        std::min(1 - m_rankOneRate, 2 * (0.25 + m_effective + 1 / m_effective - 2) / ((n + 2) * (n + 2) + m_effective));

    const std::span<const double> worse = std::span(m_weights).subspan(children / 2);
    const double negativeSum =
        std::min({1 + m_rankOneRate / m_rankMuRate, 1 + 2 * effectiveCount(worse) / (m_effective + 2),
                  (1 - m_rankOneRate - m_rankMuRate) / (n * m_rankMuRate)});
    const double ofBetter = 1 / sumOf(std::span(m_weights).first(children / 2));
    const double ofWorse = negativeSum / -sumOf(worse);
    for (double& weight : m_weights) {
        weight *= weight > 0 ? ofBetter : ofWorse;
    }
}

CmaDistribution CmaDistribution::from(Unpacker& bytes, std::size_t genes, std::size_t mostChildren) {
    constexpr double largest = 1e100;
    const auto take = [&](std::size_t count) {
        Vector values = bytes.takeList<double>();
        requireSoundState(values.size() == count &&
                          std::ranges::all_of(values, [](double each) { return std::abs(each) < largest; }));
        return values;
    };
    const auto children = static_cast<std::size_t>(bytes.takeCount(2, static_cast<std::int64_t>(mostChildren)));
    CmaDistribution taken(take(genes), 0, children);
    const Progress& progress = taken.m_progress = bytes.take<Progress>();
    requireSoundState(progress.step > 0 && progress.step < largest && progress.levelSince >= 0 &&
                      progress.levelSince <= progress.generations && progress.generations <= maxStep);
    for (Vector* vector : {&taken.m_stepPath, &taken.m_path, &taken.m_lengths}) {
        *vector = take(genes);
    }
    for (Table* table : {&taken.m_covariance, &taken.m_axes}) {
        std::ranges::copy(take(genes * genes), &table->at(0, 0));
    }
    return taken;
}

void CmaDistribution::appendTo(QByteArray& bytes) const {
    pack(bytes, std::int64_t{std::ssize(m_weights)});
    packList(bytes, m_mean);
    pack(bytes, m_progress);
    for (const Vector* vector : {&m_stepPath, &m_path, &m_lengths, &m_covariance.cells(), &m_axes.cells()}) {
        packList(bytes, *vector);
    }
}

Reals CmaDistribution::alongAxes(std::span<const double> shares) const {
    Vector sum(shares.size());
    for (std::size_t axis = 0; axis < shares.size(); ++axis) {
        blend(sum, 1, shares[axis], std::span(m_axes.cells()).subspan(axis * sum.size(), sum.size()));
    }
    return sum;
}

Reals CmaDistribution::shaped(std::span<const double> z) const {
    Vector shares(z.size());
    std::ranges::transform(z, m_lengths, shares.begin(), std::multiplies());
    return alongAxes(shares);
}

Reals CmaDistribution::pointAt(std::span<const double> z) const {
    Vector point = shaped(z);
    blend(point, m_progress.step, 1, m_mean);
    return point;
}

bool CmaDistribution::adapt(std::span<const std::span<const double>> ranked, double bestFitness, double widest) {
    const auto n = static_cast<double>(m_mean.size());
    Vector z(m_mean.size());
    for (std::size_t rank = 0; rank < children() / 2; ++rank) {
        blend(z, 1, m_weights[rank], ranked[rank]);
    }
    const Vector y = shaped(z);
    blend(m_mean, 1, m_progress.step, y);
    ++m_progress.generations;

    blend(m_stepPath, 1 - m_stepRate, std::sqrt(m_stepRate * (2 - m_stepRate) * m_effective), alongAxes(z));
    // Its length, over what that would be without selection.
    const double excess = std::sqrt(squaredLength(m_stepPath) / n) / (1 - 1 / (4 * n) + 1 / (21 * n * n));
    const double grown = 1 - portable::pow(1 - m_stepRate, 2 * static_cast<double>(m_progress.generations));
    const bool stalls = excess / std::sqrt(grown) >= 1.4 + 2 / (n + 1); // h_sigma = 0
    blend(m_path, 1 - m_pathRate, stalls ? 0 : std::sqrt(m_pathRate * (2 - m_pathRate) * m_effective), y);
    adaptCovariance(ranked, stalls);

    double variance = 0;
    for (int gene = 0; gene < m_covariance.rows(); ++gene) {
        variance = std::max(variance, m_covariance.at(gene, gene));
    }
    const double damping = 1 + 2 * std::max(0.0, std::sqrt((m_effective - 1) / (n + 1)) - 1) + m_stepRate;
    m_progress.step =
        std::min(m_progress.step * portable::exp(m_stepRate / damping * (excess - 1)), widest / std::sqrt(variance));

    constexpr double narrowest = 1e-12;
    constexpr double leastVariance = 1e-100; // Only the product with the step counts, so the two can drift apart.
    return variance > leastVariance && variance < 1 / leastVariance / 2 &&
           m_progress.step * std::sqrt(variance) > narrowest && !hasStagnated(bestFitness) && renewAxes();
}

void CmaDistribution::adaptCovariance(std::span<const std::span<const double>> ranked, bool stalls) {
    const double withheld = stalls ? m_pathRate * (2 - m_pathRate) : 0;
    const double kept = 1 - m_rankOneRate * (1 - withheld) - m_rankMuRate * sumOf(m_weights);
    for (double& cell : std::span(&m_covariance.at(0, 0), m_covariance.cells().size())) {
        cell *= kept;
    }
    addToCovariance(m_path, m_rankOneRate);
    for (std::size_t rank = 0; rank < children(); ++rank) {
        // A bad child counts by its direction alone, which keeps C positive definite.
        const double scale = m_weights[rank] < 0 ? static_cast<double>(m_mean.size()) / squaredLength(ranked[rank]) : 1;
        addToCovariance(shaped(ranked[rank]), m_rankMuRate * m_weights[rank] * scale);
    }
}

void CmaDistribution::addToCovariance(const Vector& direction, double weight) {
    for (std::size_t row = 0; row < direction.size(); ++row) {
        const std::span cells(&m_covariance.at(static_cast<int>(row), 0), row + 1);
        const double factor = weight * direction[row];
        std::ranges::transform(cells, direction, cells.begin(),
                               [&](double cell, double part) { return cell + factor * part; });
    }
}

/// C changes slowly, so with many genes this is done only now and then. False if C has become too thin to resolve.
bool CmaDistribution::renewAxes() {
    constexpr double worstCondition = 1e14;
    const auto gap =
        static_cast<std::int64_t>(0.5 / (static_cast<double>(m_mean.size()) * (m_rankOneRate + m_rankMuRate)));
    if (m_progress.generations % std::max<std::int64_t>(gap, 1) != 0) {
        return true;
    }
    std::optional<Eigensystem> system = eigensystemOf(m_covariance);
    if (!system || !(system->values.front() * worstCondition > system->values.back())) {
        return false;
    }
    m_axes = std::move(system->vectors);
    std::ranges::transform(system->values, m_lengths.begin(), [](double value) { return std::sqrt(value); });
    return true;
}

bool CmaDistribution::hasStagnated(double bestFitness) {
    constexpr double resolution = 1e-12;
    const bool stays = bestFitness == m_progress.level ||
                       std::abs(bestFitness - m_progress.level) < resolution * std::abs(bestFitness);
    if (!stays) {
        m_progress.level = bestFitness;
        m_progress.levelSince = m_progress.generations;
    }
    const auto n = static_cast<double>(m_mean.size());
    const auto lambda = static_cast<double>(children());
    return static_cast<double>(m_progress.generations - m_progress.levelSince) >= 10 + 30 * n / lambda ||
           static_cast<double>(m_progress.generations) >= 100 + 150 * (n + 3) * (n + 3) / std::sqrt(lambda);
}

} // namespace lifebench::evolution
