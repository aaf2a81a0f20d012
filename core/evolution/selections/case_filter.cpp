#include "core/evolution/selections/case_filter.h"

#include "core/support/quantile.h"

#include <bit>
#include <numeric>
#include <utility>

namespace lifebench::evolution {
namespace {

constexpr std::uint32_t wordBits = 64;

std::size_t wordsFor(std::size_t places) {
    return (places + wordBits - 1) / wordBits;
}

std::uint64_t bitOf(std::uint32_t place) {
    return std::uint64_t{1} << place % wordBits;
}

/// Adds the places of a set to the list, until that has more than `most`.
void listPlaces(std::span<const std::uint64_t> set, std::vector<std::uint32_t>& list, std::size_t most) {
    for (std::uint32_t word = 0; word < set.size() && list.size() <= most; ++word) {
        for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
            list.push_back(word * wordBits + static_cast<std::uint32_t>(std::countr_zero(bits)));
        }
    }
}

/// It stops counting beyond `most`.
std::uint32_t sizeOf(std::span<const std::uint64_t> set, std::size_t most) {
    std::uint32_t size = 0;
    for (auto word = set.begin(); word != set.end() && size <= most; ++word) {
        size += *word != 0 ? static_cast<std::uint32_t>(std::popcount(*word)) : 0;
    }
    return size;
}

/// Keeps those that pass, unless none does. It has no branch on each, which could not be predicted.
bool keepIfAny(std::vector<std::uint32_t>& list, const auto& passes) {
    const std::uint32_t first = list.front();
    std::size_t kept = 0;
    for (const std::uint32_t place : list) {
        list[kept] = place;
        kept += static_cast<std::size_t>(passes(place));
    }
    if (kept == 0) {
        list.front() = first;
    } else {
        list.resize(kept);
    }
    return kept > 0;
}

double medianDeviation(std::vector<double> scores) {
    for (const double middle = median(scores); double& score : scores) {
        score = std::abs(score - middle);
    }
    return median(std::move(scores));
}

} // namespace

CaseFilter::Case::Case(const std::vector<double>& scores, double tolerance)
    : placeAt(scores.size()), rankOf(scores.size()), passing(scores.size()) {
    constexpr std::uint32_t mostSets = 32;
    const auto count = static_cast<std::uint32_t>(scores.size());
    std::iota(placeAt.begin(), placeAt.end(), 0);
    // Equals pass or fail together, so their order does not matter.
    std::sort(placeAt.begin(), placeAt.end(), [&](std::uint32_t a, std::uint32_t b) { return scores[a] > scores[b]; });
    PlaceSet passed(wordsFor(count));
    leaders.push_back({0, passed});
    for (std::uint32_t rank = 0, end = 0; rank < count; ++rank) {
        rankOf[placeAt[rank]] = rank;
        for (const double least = scores[placeAt[rank]] - tolerance; end < count && !(scores[placeAt[end]] < least);
             ++end) {
            passed[placeAt[end] / wordBits] |= bitOf(placeAt[end]);
        }
        passing[rank] = end;
        if (rank == 0 && scores[placeAt[end - 1]] == scores[placeAt[0]]) {
            best = passed;
        }
        if (end > leaders.back().count + count / mostSets) {
            leaders.push_back({end, passed});
        }
    }
}

CaseFilter::CaseFilter(const Pool& pool, Tolerance tolerance) : m_order(pool.cases.front().size()) {
    std::vector<double> scores(pool.eligible());
    m_everyone.resize(wordsFor(scores.size()));
    for (std::uint32_t place = 0; place < scores.size(); ++place) {
        m_everyone[place / wordBits] |= bitOf(place);
    }
    m_formerSet = m_everyone;
    std::iota(m_order.begin(), m_order.end(), 0);
    for (const std::uint32_t number : m_order) {
        for (std::size_t place = 0; place < scores.size(); ++place) {
            scores[place] = pool.cases[place][number];
        }
        const bool isWhole = std::ranges::all_of(scores, [](double score) { return score == std::floor(score); });
        const bool tolerates = tolerance == Tolerance::Median || (tolerance == Tolerance::Auto && !isWhole);
        const Levels levels(scores);
        m_cases.emplace_back(levels.values, tolerates ? medianDeviation(levels.values) : 0);
    }
}

void CaseFilter::filter(Random& random) {
    m_set = m_everyone;
    m_list.clear();
    for (std::size_t used = 0; used < m_order.size() && m_list.size() != 1; ++used) {
        std::swap(m_order[used], m_order[used + random.below(static_cast<std::uint32_t>(m_order.size() - used))]);
        if (m_list.empty()) {
            narrowSet(m_cases[m_order[used]]);
            listIfFew();
        } else {
            narrowList(m_cases[m_order[used]]);
        }
    }
}

void CaseFilter::narrowSet(const Case& by) {
    m_set.swap(m_formerSet);
    if (!by.best.empty()) {
        std::ranges::transform(m_formerSet, by.best, m_set.begin(), std::bit_and());
        if (std::ranges::any_of(m_set, std::identity())) {
            return;
        }
    }
    const auto wasLeft = [&](std::uint32_t place) { return m_formerSet[place / wordBits] & bitOf(place); };
    const std::uint32_t passing = by.passing[by.rankOf[*std::ranges::find_if(by.placeAt, wasLeft)]];
    const Case::Leaders& most = *std::prev(std::ranges::upper_bound(by.leaders, passing, {}, &Case::Leaders::count));
    std::ranges::transform(m_formerSet, most.places, m_set.begin(), std::bit_and());
    for (const std::uint32_t place : std::span(by.placeAt).first(passing).subspan(most.count)) {
        m_set[place / wordBits] |= wasLeft(place);
    }
}

void CaseFilter::listIfFew() {
    if (const std::size_t few = m_set.size() / 4 + 1; sizeOf(m_set, few) <= few) {
        listPlaces(m_set, m_list, few);
    }
}

void CaseFilter::narrowList(const Case& by) {
    if (!by.best.empty() &&
        keepIfAny(m_list, [&](std::uint32_t place) { return (by.best[place / wordBits] & bitOf(place)) != 0; })) {
        return;
    }
    std::uint32_t best = by.rankOf[m_list.front()];
    for (const std::uint32_t place : m_list) {
        best = std::min(best, by.rankOf[place]);
    }
    keepIfAny(m_list, [&, passing = by.passing[best]](std::uint32_t place) { return by.rankOf[place] < passing; });
}

std::vector<std::uint32_t> CaseFilter::finalists() const {
    std::vector<std::uint32_t> places = m_list;
    if (places.empty()) {
        listPlaces(m_set, places, m_set.size() * wordBits);
    }
    return places;
}

std::uint32_t CaseFilter::drawFinalist(Random& random) const {
    if (!m_list.empty()) {
        return m_list[random.below(static_cast<std::uint32_t>(m_list.size()))];
    }
    std::uint32_t toSkip = random.below(sizeOf(m_set, m_set.size() * wordBits));
    std::uint32_t word = 0;
    for (; std::cmp_greater_equal(toSkip, std::popcount(m_set[word])); ++word) {
        toSkip -= static_cast<std::uint32_t>(std::popcount(m_set[word]));
    }
    std::uint64_t bits = m_set[word];
    for (; toSkip > 0; --toSkip) {
        bits &= bits - 1;
    }
    return word * wordBits + static_cast<std::uint32_t>(std::countr_zero(bits));
}

} // namespace lifebench::evolution
