#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/algorithms/cma_distribution.h"
#include "core/evolution/keys.h"
#include "core/evolution/selection.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

/// Finding the axes takes the cube of this.
constexpr std::size_t mostCmaGenes = 500;
constexpr std::size_t mostCmaChildren = 10'000;

/// The distribution lives on an endless line, where 0 to 1 is a gene's range. The line is folded to and fro over the
/// range, with rounded turns, so that no child is wasted and an optimum on a bound is as smooth as any other.
struct Fold {
    static constexpr double margin = 0.05;
    static constexpr double leg = 1 + 2 * margin;

    explicit Fold(double position) {
        const double legs = std::floor((position + margin) / leg);
        direction = std::fmod(legs, 2) == 0 ? 1 : -1;
        const double along = direction > 0 ? position - legs * leg : 1 - (position - legs * leg);
        const auto rounded = [](double inside) { return (inside + margin) * (inside + margin) / (4 * margin); };
        share = along < margin ? rounded(along) : along > 1 - margin ? 1 - rounded(1 - along) : along;
    }

    /// On the first leg.
    static double positionOf(double share) {
        const auto straight = [](double inside) { return std::sqrt(4 * margin * inside) - margin; };
        return share < margin ? straight(share) : share > 1 - margin ? 1 - straight(1 - share) : share;
    }

    double direction;
    double share;
};

std::vector<double> genesAt(std::vector<double> positions, const Bounds& bounds) {
    for (std::size_t gene = 0; double& value : positions) {
        value = bounds.low[gene] + (bounds.high[gene] - bounds.low[gene]) * Fold(value).share;
        ++gene;
    }
    return positions;
}

/// CMA-ES, with Auger and Hansen's restarts. The living are the last children, or at first the starting point.
class CmaEs final : public Algorithm {
public:
    explicit CmaEs(const Parameters& parameters)
        : m_firstStep(parameters.real(keys::cmaStep)), m_firstChildren(parameters.realIfSet(keys::cmaChildren)) {}

    void admit(const Cohort& cohort, std::int64_t /*firstId*/) override {
        const Bounds bounds = cohort.bounds();
        std::vector<double> mean = cohort.genes(0);
        for (std::size_t gene = 0; double& value : mean) {
            const double range = bounds.high[gene] - bounds.low[gene];
            value = range > 0 ? Fold::positionOf((value - bounds.low[gene]) / range) : 0.5;
            ++gene;
        }
        const double children = m_firstChildren.value_or(4 + 3 * portable::log(static_cast<double>(mean.size())));
        m_distribution.emplace(std::move(mean), m_firstStep, static_cast<std::size_t>(children));
        m_restarts = 0;
    }

    [[nodiscard]] Proposals ask(const Cohort& cohort, Random& random) const override {
        const Bounds bounds = cohort.bounds();
        Proposals children{std::vector<Origin>(m_distribution->children())};
        while (children.genes.size() < children.origins.size()) {
            std::vector<double>& z = children.notes.emplace_back(bounds.low.size());
            std::ranges::generate(z, [&] { return random.normal(); });
            children.genes.push_back(genesAt(m_distribution->pointAt(z), bounds));
        }
        return children;
    }

    std::vector<std::size_t> tell(const Cohort& cohort, Random& random) override {
        // The weights need a whole generation, so one that a budget cut short changes nothing.
        const bool isWhole = cohort.children.size() == m_distribution->children();
        std::vector<std::size_t> kept(isWhole ? cohort.children.size() : cohort.living());
        std::iota(kept.begin(), kept.end(), isWhole ? cohort.living() : 0);
        if (isWhole) {
            learn(std::span(cohort.fitness).subspan(cohort.living()), cohort.notes, random);
        }
        return kept;
    }

    [[nodiscard]] SectionKind section() const override { return {"cma_es"}; }

    [[nodiscard]] QByteArray save(const Cohort& /*cohort*/) const override {
        QByteArray bytes;
        pack(bytes, m_restarts);
        m_distribution->appendTo(bytes);
        return bytes;
    }

    void restore(QByteArrayView bytes, const Cohort& cohort) override {
        Unpacker rest(bytes);
        m_restarts = rest.takeCount(0, maxStep);
        m_distribution = CmaDistribution::from(rest, cohort.bounds().low.size(), mostCmaChildren);
        requireSoundState(rest.atEnd());
    }

    /// Each counts by its weight in the mean. After a restart, none has any.
    [[nodiscard]] std::vector<double> expectedChildren(const Cohort& cohort) const override {
        const auto children = static_cast<double>(m_distribution->children());
        std::vector<double> expected(cohort.living());
        if (m_distribution->generations() > 0) {
            std::ranges::transform(expected, m_distribution->weights(), expected.begin(),
                                   [&](double /*none*/, double weight) { return children * std::max(weight, 0.0); });
        } else if (m_restarts == 0) {
            expected.front() = children;
        }
        return expected;
    }

    [[nodiscard]] std::optional<Ellipse> ellipse(const Cohort& cohort) const override {
        const Bounds bounds = cohort.bounds();
        if (bounds.low.size() != 2) {
            return std::nullopt;
        }
        const std::vector<double> mean = m_distribution->pointAt(std::array{0.0, 0.0});
        const std::vector<double> major = m_distribution->pointAt(std::array{0.0, 1.0});
        const std::vector<double> minor = m_distribution->pointAt(std::array{1.0, 0.0});
        Ellipse ellipse{};
        for (std::size_t gene = 0; gene < 2; ++gene) {
            const double scale = Fold(mean[gene]).direction * (bounds.high[gene] - bounds.low[gene]);
            ellipse.centre[gene] = genesAt(mean, bounds)[gene];
            ellipse.major[gene] = scale * (major[gene] - mean[gene]);
            ellipse.minor[gene] = scale * (minor[gene] - mean[gene]);
        }
        return ellipse;
    }

private:
    void learn(std::span<const double> fitness, std::span<const std::vector<double>> drawn, Random& random) {
        std::vector<std::span<const double>> ranked;
        for (const std::size_t child : ranking(fitness)) {
            ranked.emplace_back(drawn[child]);
        }
        // Any wider, and the folds would hide from selection which way is better.
        const double widest = std::max(m_firstStep, 1.0 / 3);
        if (!m_distribution->adapt(ranked, std::ranges::max(fitness), widest)) {
            std::vector<double> mean(drawn.front().size());
            std::ranges::generate(mean, [&] { return Fold::positionOf(random.uniform()); });
            m_distribution.emplace(std::move(mean), m_firstStep, std::min(2 * ranked.size(), mostCmaChildren));
            ++m_restarts;
        }
    }

    double m_firstStep;
    std::optional<double> m_firstChildren;
    std::optional<CmaDistribution> m_distribution; ///< From when the first generation is admitted.
    std::int64_t m_restarts = 0;
};

void requireFewCmaGenes(const Parameters& /*parameters*/, const Bounds& bounds) {
    if (bounds.low.size() > mostCmaGenes) {
        throw InputError(
            Core::tr(
                "cma_es learns how each pair of genes goes together, which it can for up to %1 genes; lower length, or choose differential_evolution")
                .arg(mostCmaGenes));
    }
}

} // namespace

AlgorithmKind cmaEsKind() {
    return {
        .key = "cma_es",
        .label = {QT_TRANSLATE_NOOP("Label", "CMA-ES")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label",
            "All children are drawn from one normal distribution, which learns its centre, size and shape from their ranks. Once it has converged, it starts anew with twice the children.")},
        .create = make<Algorithm, CmaEs>,
        .check = requireFewCmaGenes,
        .parameters =
            {{.key = keys::cmaStep,
              .label = {QT_TRANSLATE_NOOP("Label", "First step")},
              .help = {QT_TRANSLATE_NOOP(
                  "Label", "The standard deviation with which CMA-ES starts, as a share of each gene's range.")},
              .minimum = 1e-9,
              .maximum = 1,
              .increment = 0.05,
              .defaultValue = 0.3,
              .effect = Effect::Restart,
              .tuning = tunedOver(0.03, 0.5, Spacing::Logarithmic)},
             {.key = keys::cmaChildren,
              .label = {QT_TRANSLATE_NOOP("Label", "Children at first")},
              .help = {QT_TRANSLATE_NOOP(
                  "Label",
                  "How many children a generation of CMA-ES has until its first restart. If it is unset, n genes give 4 + 3 ln n, rounded down.")},
              .type = ValueType::Integer,
              .minimum = 4,
              .maximum = mostCmaChildren,
              .effect = Effect::Restart,
              .tuning = tunedOver(5, 200, Spacing::Logarithmic)}},
        .hasPopulation = false,
        .needsReals = true};
}

} // namespace lifebench::evolution
