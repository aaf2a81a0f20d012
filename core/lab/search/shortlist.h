#pragma once

#include "core/lab/search/screening.h"
#include "core/models/particles/analysis/merit.h"

#include <array>
#include <map>

namespace lifebench::search {

struct Placing {
    Candidate candidate;
    particles::Parts parts;
    double merit = 0;
    /// The merit, less a share for fading, and one for being like a kept table that is ranked higher. 0 if it fails
    /// to last.
    double score = 0;
};

struct Shortlist {
    std::vector<Placing> placings; ///< By falling score.
    std::size_t kept = 0;          ///< This many of the first.
    QStringList warnings;
};

/// Of its merit, for having slowed down by the end of its confirmation.
double shareLostToFading(const Candidate& candidate, const Parameters& options);

/// Fills a shortlist one table at a time. Each pick only lowers the scores of the rest, so they never rise down the
/// list.
class Picker {
public:
    /// Where a table stands among the ways to behave.
    using Character = std::array<double, 7>;

    /// The order of `candidates` makes no difference.
    Picker(std::vector<Candidate> candidates, Parameters options);

    /// The best that is left. Null once the list is full, or none is left that may last.
    [[nodiscard]] const Candidate* next() const;
    void keepNext();
    /// Gives the next one its verdict, after which another may be the next.
    void reviseNext(const Candidate& confirmed);

    /// The best without a verdict apart from these numbers, supposing that those which are marked true will be kept.
    [[nodiscard]] std::optional<Candidate> likelyAfter(const std::map<std::size_t, bool>& mayLast) const;

    [[nodiscard]] Shortlist shortlist() &&;

private:
    struct Entrant {
        Placing placing;
        Character character{};
        double likeness = 0; ///< To the most similar of those that are kept.
    };

    [[nodiscard]] double scoreOf(const Placing& placing, double likeness) const;
    void bringBestForward();

    Parameters m_options;
    double m_variety;
    std::size_t m_wanted;
    std::vector<Entrant> m_entrants; ///< Those that are kept, then the next, then the others in any order.
    std::size_t m_kept = 0;
};

Shortlist rank(std::vector<Candidate> candidates, const Parameters& options);

} // namespace lifebench::search
