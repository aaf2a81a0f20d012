#include "core/lab/search/shortlist.h"
#include "core/lab/search/keys.h"
#include "core/models/particles/analysis/merit.h"

#include <algorithm>
#include <array>

namespace lifebench::search {
namespace {

/// Where a table stands among the ways to behave.
using Character = std::array<double, 7>;

/// Each trait is measured in its standard deviation over all the candidates.
std::vector<Character> charactersOf(const std::vector<Placing>& placings) {
    // Where the candidates hardly differ in a trait, its noise must not pass for variety.
    constexpr Character leastDeviations{0.1, 0.1, 0.03, 0.03, 0.03, 0.03, 0.03};
    std::vector<Character> characters;
    for (const Placing& placing : placings) {
        const particles::Traits& traits = placing.candidate.traits;
        characters.push_back({portable::log(traits.speed() + 0.01), portable::log(traits.crowding + 1), traits.mixing,
                              traits.body, traits.moving, traits.lasting, traits.atWalls});
    }
    const auto count = static_cast<double>(characters.size());
    for (std::size_t trait = 0; trait < leastDeviations.size(); ++trait) {
        double mean = 0;
        double meanSquare = 0;
        for (const Character& character : characters) {
            mean += character[trait] / count;
            meanSquare += character[trait] * character[trait] / count;
        }
        const double deviation = std::max(leastDeviations[trait], std::sqrt(std::abs(meanSquare - mean * mean)));
        for (Character& character : characters) {
            character[trait] /= deviation;
        }
    }
    return characters;
}

/// 1 for twins, and 0.37 at a distance of two deviations.
double likeness(const Character& a, const Character& b) {
    double squared = 0;
    for (std::size_t trait = 0; trait < a.size(); ++trait) {
        squared += (a[trait] - b[trait]) * (a[trait] - b[trait]);
    }
    return squared > 80 ? 0 : portable::exp(-squared / 4);
}

bool ranksAbove(const Placing& a, const Placing& b) {
    const auto order = [](const Placing& placing) {
        return std::tuple(-placing.score, placing.candidate.lasts == false, placing.candidate.number);
    };
    return order(a) < order(b);
}

QStringList warningsFor(const std::vector<Placing>& placings, const Parameters& options) {
    std::vector<double> speeds(placings.size());
    std::transform(placings.begin(), placings.end(), speeds.begin(),
                   [](const Placing& placing) { return placing.candidate.traits.speed(); });
    const auto inBand = [&](double speed) {
        return speed >= options.real(particles::merit_keys::minSpeed) &&
               speed <= options.real(particles::merit_keys::maxSpeed);
    };
    if (speeds.empty() || options.real(particles::merit_keys::speedWeight) == 0 ||
        std::any_of(speeds.begin(), speeds.end(), inBand)) {
        return {};
    }
    const auto [slowest, fastest] = std::minmax_element(speeds.begin(), speeds.end());
    return {Core::tr("No table has its speed in the band. The speeds run from %L1 to %L2 px/step.")
                .arg(*slowest, 0, 'g', 3)
                .arg(*fastest, 0, 'g', 3)};
}

} // namespace

Shortlist rank(std::vector<Candidate> candidates, const Parameters& options) {
    std::sort(candidates.begin(), candidates.end(),
              [](const Candidate& a, const Candidate& b) { return a.number < b.number; });
    std::vector<Placing> placings;
    std::size_t eligible = 0;
    for (Candidate& candidate : candidates) {
        const particles::Parts parts = partsOf(candidate.traits, options);
        const double merit = meritOf(parts, options);
        const bool failed = candidate.lasts == false;
        eligible += failed ? 0 : 1;
        placings.push_back({std::move(candidate), parts, merit, failed ? 0 : merit});
    }
    std::vector<Character> characters = charactersOf(placings);
    const std::size_t kept = std::min(eligible, static_cast<std::size_t>(options.integer(keys::keep)));
    const double variety = options.real(keys::variety);
    // Each pick only lowers the scores of the rest, so the scores never rise down the list.
    for (std::size_t place = 0; place < kept; ++place) {
        const auto best =
            std::min_element(placings.begin() + static_cast<std::ptrdiff_t>(place), placings.end(), ranksAbove);
        std::swap(characters[place], characters[static_cast<std::size_t>(best - placings.begin())]);
        std::swap(placings[place], *best);
        for (std::size_t other = place + 1; other < placings.size(); ++other) {
            Placing& placing = placings[other];
            placing.score =
                std::min(placing.score, placing.merit * (1 - variety * likeness(characters[place], characters[other])));
        }
    }
    std::sort(placings.begin() + static_cast<std::ptrdiff_t>(kept), placings.end(), ranksAbove);
    QStringList warnings = warningsFor(placings, options);
    if (kept < std::min(placings.size(), static_cast<std::size_t>(options.integer(keys::keep)))) {
        warnings << (kept == 0 ? Core::tr("None of the tables lasts.")
                               : Core::tr("Only %L1 of the tables last.").arg(kept));
    }
    return {std::move(placings), kept, std::move(warnings)};
}

bool confirmFinalists(const Screening& screening, std::vector<Candidate>& candidates, const Interrupt& interrupt,
                      const std::function<void(const Candidate&)>& onVerdict) {
    while (screening.confirms()) {
        Shortlist ranking = rank(candidates, screening.options);
        std::vector<Placing>& finalists = ranking.placings;
        finalists.resize(ranking.kept);
        std::erase_if(finalists, [](const Placing& placing) { return placing.candidate.lasts.has_value(); });
        if (finalists.empty()) {
            break;
        }
        const auto check = [&](std::size_t place, const Interrupt& stop) {
            Candidate finalist = finalists[place].candidate;
            finalist.lasts =
                lasts(screening.fullSize(finalist.number), finalist.traits.speed(), screening.options, stop);
            return finalist.lasts ? std::optional(finalist) : std::nullopt;
        };
        const auto note = [&](const Candidate& finalist) {
            *std::ranges::find(candidates, finalist.number, &Candidate::number) = finalist;
            if (onVerdict) {
                onVerdict(finalist);
            }
        };
        if (!lab::Batch<Candidate>::of(finalists.size(), check).run(interrupt, note)) {
            return false;
        }
    }
    return true;
}

} // namespace lifebench::search
