#pragma once

#include "core/screening/screening.h"

namespace lifebench::screening {

/// What a score is made of, each from 0 to 1.
struct Parts {
    double cohesion = 0;
    double speed = 0;
    double structure = 0;
    double travel = 0;
};

Parts partsOf(const Traits& traits, const Parameters& options);

/// The weighted geometric mean of the parts, so that no part makes up for the lack of another.
double meritOf(const Parts& parts, const Parameters& options);

struct Placing {
    Candidate candidate;
    Parts parts;
    double merit = 0;
    double score = 0; ///< The merit, less a share for being like a kept table that is ranked higher.
};

struct Ranking {
    std::vector<Placing> placings; ///< By falling score.
    std::size_t kept = 0;          ///< This many of the first.
    QStringList warnings;
};

/// The order of `candidates` makes no difference.
Ranking rank(std::vector<Candidate> candidates, const Parameters& options);

} // namespace lifebench::screening
