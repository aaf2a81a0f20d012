#include "core/lab/search/shortlist.h"
#include "core/lab/search/keys.h"
#include "core/models/particles/analysis/merit.h"

#include <algorithm>
#include <array>

namespace lifebench::search {
namespace {

using Character = Picker::Character;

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
double likenessOf(const Character& a, const Character& b) {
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

double shareLostToFading(const Candidate& candidate, const Parameters& options) {
    if (!candidate.lateSpeed || options.real(particles::merit_keys::speedWeight) == 0) {
        return 0;
    }
    // The merit has charged for being slow from the start. In a slow world, every table would otherwise be confirmed.
    const double expected = std::min(options.real(particles::merit_keys::minSpeed), 1.5 * candidate.traits.speed());
    return *candidate.lateSpeed < expected ? options.real(keys::fading) * (1 - *candidate.lateSpeed / expected) : 0;
}

Picker::Picker(std::vector<Candidate> candidates, Parameters options)
    : m_options(std::move(options)), m_variety(m_options.real(keys::variety)),
      m_wanted(std::min(candidates.size(), static_cast<std::size_t>(m_options.integer(keys::keep)))) {
    std::ranges::sort(candidates, {}, &Candidate::number);
    std::vector<Placing> placings;
    for (Candidate& candidate : candidates) {
        const particles::Parts parts = partsOf(candidate.traits, m_options);
        placings.push_back({std::move(candidate), parts, meritOf(parts, m_options)});
        placings.back().score = scoreOf(placings.back(), 0);
    }
    for (std::size_t place = 0; const Character& character : charactersOf(placings)) {
        m_entrants.push_back({std::move(placings[place++]), character});
    }
    bringBestForward();
}

double Picker::scoreOf(const Placing& placing, double likeness) const {
    return placing.candidate.lasts == false
               ? 0
               : placing.merit * (1 - shareLostToFading(placing.candidate, m_options)) * (1 - m_variety * likeness);
}

void Picker::bringBestForward() {
    if (const std::span rest = std::span(m_entrants).subspan(m_kept); !rest.empty()) {
        std::iter_swap(rest.begin(), std::ranges::min_element(rest, ranksAbove, &Entrant::placing));
    }
}

const Candidate* Picker::next() const {
    const Candidate* best = m_kept < m_wanted ? &m_entrants[m_kept].placing.candidate : nullptr;
    return best != nullptr && best->lasts == false ? nullptr : best;
}

void Picker::keepNext() {
    const Character& kept = m_entrants[m_kept++].character;
    for (Entrant& other : std::span(m_entrants).subspan(m_kept)) {
        other.likeness = std::max(other.likeness, likenessOf(kept, other.character));
        other.placing.score = scoreOf(other.placing, other.likeness);
    }
    bringBestForward();
}

void Picker::reviseNext(const Candidate& confirmed) {
    Entrant& entrant = m_entrants[m_kept];
    entrant.placing.candidate = confirmed;
    entrant.placing.score = scoreOf(entrant.placing, entrant.likeness);
    bringBestForward();
}

std::optional<Candidate> Picker::likelyAfter(const std::map<std::size_t, bool>& mayLast) const {
    const std::span rest = std::span(m_entrants).subspan(m_kept);
    std::vector<Character> supposed;
    for (const Entrant& entrant : rest) {
        if (const auto found = mayLast.find(entrant.placing.candidate.number);
            found != mayLast.end() && found->second) {
            supposed.push_back(entrant.character);
        }
    }
    const Candidate* best = nullptr;
    double bestScore = -1;
    for (const Entrant& entrant : rest) {
        const Candidate& candidate = entrant.placing.candidate;
        if (entrant.placing.score <= bestScore || candidate.lasts.has_value() || mayLast.contains(candidate.number)) {
            continue;
        }
        double likeness = entrant.likeness;
        for (const Character& other : supposed) {
            likeness = std::max(likeness, likenessOf(other, entrant.character));
        }
        // The one whose turn it is must not wait for others.
        const double score = &candidate == next() ? entrant.placing.score : scoreOf(entrant.placing, likeness);
        if (score > bestScore) {
            best = &candidate;
            bestScore = score;
        }
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

Shortlist Picker::shortlist() && {
    std::vector<Placing> placings;
    placings.reserve(m_entrants.size());
    for (Entrant& entrant : m_entrants) {
        placings.push_back(std::move(entrant.placing));
    }
    std::ranges::sort(std::span(placings).subspan(m_kept), ranksAbove);
    QStringList warnings = warningsFor(placings, m_options);
    if (m_kept < m_wanted) {
        warnings << (m_kept == 0 ? Core::tr("None of the tables lasts.")
                                 : Core::tr("Only %L1 of the tables last.").arg(m_kept));
    }
    return {std::move(placings), m_kept, std::move(warnings)};
}

Shortlist rank(std::vector<Candidate> candidates, const Parameters& options) {
    Picker picker(std::move(candidates), options);
    while (picker.next() != nullptr) {
        picker.keepNext();
    }
    return std::move(picker).shortlist();
}

} // namespace lifebench::search
