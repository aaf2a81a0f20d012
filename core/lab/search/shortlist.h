#pragma once

#include "core/lab/search/screening.h"
#include "core/models/particles/analysis/merit.h"

namespace lifebench::search {

struct Placing {
    Candidate candidate;
    particles::Parts parts;
    double merit = 0;
    double score =
        0; ///< The merit, less a share for being like a kept table that is ranked higher. 0 if it fails to last.
};

struct Shortlist {
    std::vector<Placing> placings; ///< By falling score.
    std::size_t kept = 0;          ///< This many of the first.
    QStringList warnings;
};

/// The order of `candidates` makes no difference.
Shortlist rank(std::vector<Candidate> candidates, const Parameters& options);

/// Checks whether the tables that would be kept last, and then those that take the places of the ones that do not.
/// `onVerdict` is called on any thread, but one call at a time. False if it was interrupted.
bool confirmFinalists(const Screening& screening, std::vector<Candidate>& candidates, const Interrupt& interrupt,
                      const std::function<void(const Candidate&)>& onVerdict = {});

} // namespace lifebench::search
