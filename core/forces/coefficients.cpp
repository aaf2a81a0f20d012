#include "core/forces/coefficients.h"

#include "core/forces/strips.h"

namespace lifebench::forces {

Coefficients::Coefficients(const Settings& settings) : m_rows(std::size_t{settings.species} * TermCount) {
    const bool hasTent = settings.law == Law::Core || settings.law == Law::SoftCore;
    for (std::uint32_t source = 0; source < settings.species; ++source) {
        for (std::uint32_t moved = 0; moved < settings.species; ++moved) {
            const auto set = [&](Term term, double value) {
                m_rows[source * TermCount + term][moved] = static_cast<float>(value);
            };
            const PairRule& rule = settings.rule({moved, source});
            // The floor keeps every product in the kernel finite.
            const double radius = std::max(rule.radius, 1e-20F);
            const double inner = std::max(rule.innerRadius, 1e-20F);
            const double tentSlope = inner < radius ? 2 * radius / (radius - inner) : 0;
            set(Strength, rule.strength * (hasTent ? tentSlope : 1));
            set(Outer, inverseScale / radius);
            set(Inner, inverseScale / inner);
            set(Rise, inner / radius);
            set(Softness, inverseScale * coreSoftening * inner * inner / (inner + coreSoftening));
            set(Decay, 1 / (inverseScale * radius * settings.decay));
            set(RadiusSquared, rule.radius * rule.radius);
            set(InnerSquared, rule.innerRadius * rule.innerRadius);
        }
    }
}

} // namespace lifebench::forces
