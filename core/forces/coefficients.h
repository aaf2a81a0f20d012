#pragma once

#include "core/forces/particle.h"
#include "core/forces/settings.h"

#include <array>

namespace lifebench::forces {

/// The rules as the kernel reads them. It works with q = inverseScale / distance, and finds the force times q,
/// which under the linear and core laws is made of straight lines in q.
class Coefficients {
public:
    enum Term : std::uint8_t {
        Strength,
        Outer,         ///< q at the radius.
        Inner,         ///< q at the inner radius.
        Rise,          ///< The slope of the tent's near side over that of its far side.
        Softness,      ///< The depth of the soft core.
        Decay,         ///< The exponential law's exponent for each unit of distance squared times q.
        RadiusSquared, ///< Laws that jump are cut off by these, which are exact.
        InnerSquared,
        TermCount
    };

    using Row = std::array<float, maxSpecies>;

    explicit Coefficients(const Settings& settings);

    /// One term for each moved species.
    [[nodiscard]] const Row& row(Term term, std::size_t source) const { return m_rows[source * TermCount + term]; }

private:
    std::vector<Row> m_rows;
};

} // namespace lifebench::forces
