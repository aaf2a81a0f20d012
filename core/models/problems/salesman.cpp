#include "core/models/problems/salesman.h"

#include "core/evolution/selection.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"

namespace lifebench::problems {
namespace {

class Tours final : public Landscape {
public:
    explicit Tours(const Parameters& parameters)
        : m_cities(citiesOf(parameters)), m_rounds(parameters.flag(keys::roundLegs)),
          m_optimum(typedOptimum(parameters)) {
        if (m_cities.columns() != 2) {
            throw InputError(Core::tr("each row of cities must hold an x and a y"));
        }
        if (m_cities.rows() < fewestCities) {
            throw InputError(Core::tr("a tour needs at least %1 cities").arg(fewestCities));
        }
    }

    /// It is summed from city 0 towards its lower neighbour, so that rounding gives a tour one length.
    [[nodiscard]] double fitness(const Genome& genome) const override {
        const std::vector<double>& tour = genome.reals;
        const std::size_t count = tour.size();
        auto here = static_cast<std::size_t>(std::ranges::find(tour, 0.0) - tour.begin());
        const std::size_t stride = tour[(here + 1) % count] < tour[(here + count - 1) % count] ? 1 : count - 1;
        double sum = 0;
        for (std::size_t legs = 0; legs < count; ++legs) {
            const std::size_t next = here + stride - (here + stride < count ? 0 : count);
            sum -= leg(tour[here], tour[next]);
            here = next;
        }
        return sum;
    }
    /// Each city bears half of its two legs.
    [[nodiscard]] std::vector<double> cases(const Genome& genome) const override {
        std::vector<double> shares(genome.reals.size());
        for (double from = genome.reals.back(); const double to : genome.reals) {
            shares[static_cast<std::size_t>(from)] -= leg(from, to) / 2;
            shares[static_cast<std::size_t>(to)] -= leg(from, to) / 2;
            from = to;
        }
        return shares;
    }
    [[nodiscard]] std::optional<double> optimum() const override { return m_optimum; }

private:
    [[nodiscard]] double leg(double from, double to) const {
        const double across = m_cities.at(static_cast<int>(from), 0) - m_cities.at(static_cast<int>(to), 0);
        const double up = m_cities.at(static_cast<int>(from), 1) - m_cities.at(static_cast<int>(to), 1);
        const double length = std::sqrt(across * across + up * up);
        return m_rounds ? std::floor(length + 0.5) : length;
    }

    Table m_cities;
    bool m_rounds;
    std::optional<double> m_optimum;
};

} // namespace

Table citiesOf(const Parameters& parameters) {
    if (parameters.has(keys::cities)) {
        return parameters.table(keys::cities);
    }
    Random random(static_cast<Seed>(parameters.integer(keys::instance)), {});
    return Table::generate(parameters.integer(keys::length), 2,
                           [&](int /*city*/, int /*axis*/) { return random.uniform(0, 1000); });
}

ProblemKind salesmanProblem() {
    return {"tsp",
            {QT_TRANSLATE_NOOP("Label", "Travelling salesman")},
            {QT_TRANSLATE_NOOP("Label", "The cost is the length of a round trip through all cities.")},
            evolution::make<Landscape, Tours>,
            [](const Parameters& p) { return Shape::permutation(static_cast<std::size_t>(p.integer(keys::length))); },
            [](const Parameters& p) { return Aim{.isCost = true, .hasError = p.has(keys::optimum)}; },
            {keys::instance, keys::cities, keys::roundLegs, keys::optimum}};
}

} // namespace lifebench::problems
