#include "core/evolution/algorithms/nsga2.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/front.h"
#include "core/evolution/selection.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

/// Deb's crowded comparison: the lesser is the better.
struct Crowded {
    std::size_t front = 0;
    double closeness = 0; ///< Minus the crowding distance.

    auto operator<=>(const Crowded&) const = default;
};

/// Takes the crowding distance along one objective from each of `members`, whose points all differ.
void spaceAlong(std::size_t objective, std::vector<std::size_t>& members, std::span<const ObjectivePoint> points,
                std::span<Crowded> standings) {
    // Halved, so that no difference overflows.
    const auto valueAt = [&](std::size_t place) { return points[place][objective] / 2; };
    std::ranges::stable_sort(members, std::greater(), valueAt);
    const double range = valueAt(members.front()) - valueAt(members.back());
    if (range > 0) {
        for (std::size_t index = 1; index + 1 < members.size(); ++index) {
            standings[members[index]].closeness -= (valueAt(members[index - 1]) - valueAt(members[index + 1])) / range;
        }
        standings[members.front()].closeness = standings[members.back()].closeness = unfit;
    }
}

/// Of those with the same point, the last alone has a distance, so that copies are the first to go.
std::vector<Crowded> crowdedStandings(const Cohort& cohort) {
    const std::vector<ObjectivePoint> points = pointsOf(cohort);
    std::vector<Crowded> standings(points.size());
    for (std::size_t number = 0; const std::vector<std::size_t>& front : sortedIntoFronts(points)) {
        std::vector<std::size_t> distinct;
        for (const std::size_t place : front) {
            standings[place].front = number;
            if (!distinct.empty() && points[distinct.back()] == points[place]) {
                distinct.pop_back();
            }
            distinct.push_back(place);
        }
        for (std::size_t objective = 0; objective < mostObjectives && distinct.size() > 1; ++objective) {
            spaceAlong(objective, distinct, points, standings);
        }
        ++number;
    }
    return standings;
}

std::vector<std::size_t> placesUpTo(std::size_t count) {
    std::vector<std::size_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    return places;
}

/// NSGA-II (Deb, Pratap, Agarwal and Meyarivan 2002).
class Nsga2 final : public Algorithm {
public:
    explicit Nsga2(const Parameters& parameters) : m_crossoverRate(crossoverRateOf(parameters)) {}

    /// The rivals are dealt from a shuffled deck, so that all meet about equally often.
    [[nodiscard]] Proposals ask(const Cohort& cohort, Random& random) const override {
        const std::vector<Crowded> standings = crowdedStandings(cohort);
        std::vector<Origin> children = childrenWithParents(cohort.living(), m_crossoverRate, random);
        std::vector<std::size_t> deck = placesUpTo(cohort.living());
        std::size_t dealt = deck.size();
        for (Origin& child : children) {
            for (std::size_t& parent : std::span(child.places).first(child.parentCount)) {
                if (dealt + 2 > deck.size()) {
                    random.shuffle(deck);
                    dealt = 0;
                }
                const std::size_t first = deck[dealt];
                const std::size_t second = deck[(dealt + 1) % deck.size()];
                parent = standings[second] < standings[first] ? second : first;
                dealt += 2;
            }
        }
        return {children};
    }

    std::vector<std::size_t> tell(const Cohort& cohort, Random& random) override {
        return leastCrowded(cohort, cohort.living(), random);
    }

    /// Twice the share of the others that each beats, with a tie as half.
    [[nodiscard]] std::vector<double> expectedChildren(const Cohort& cohort) const override {
        const std::vector<Crowded> standings = crowdedStandings(cohort);
        std::vector<Crowded> sorted = standings;
        std::sort(sorted.begin(), sorted.end());
        std::vector<double> expected;
        for (const Crowded& own : standings) {
            const auto [equal, worse] = std::equal_range(sorted.begin(), sorted.end(), own);
            const auto points = static_cast<double>(2 * (sorted.end() - worse) + (worse - equal - 1));
            expected.push_back(sorted.size() > 1 ? points / static_cast<double>(sorted.size() - 1) : 1);
        }
        return expected;
    }

private:
    double m_crossoverRate;
};

} // namespace

std::vector<std::size_t> leastCrowded(const Cohort& cohort, std::size_t count, Random& random) {
    const std::vector<Crowded> standings = crowdedStandings(cohort);
    std::vector<std::size_t> kept = placesUpTo(standings.size());
    random.shuffle(kept);
    std::ranges::stable_sort(kept, {}, [&](std::size_t place) { return standings[place]; });
    kept.resize(count);
    return kept;
}

AlgorithmKind nsga2Kind() {
    return {
        .key = "nsga2",
        .label = {QT_TRANSLATE_NOOP("Label", "NSGA-II")},
        .summary = {QT_TRANSLATE_NOOP(
            "Label",
            "Parents and survivors come from the best fronts, and within a front from its least crowded parts. The ranks here go by the first objective alone.")},
        .create = make<Algorithm, Nsga2>,
        .variation = Variation::MutationAndCrossover,
        .needsObjectives = true};
}

} // namespace lifebench::evolution
