#include "core/models/particles/analysis/diagnosis.h"

#include "core/models/particles/declarations.h"
#include "core/models/particles/design/generators.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/rule_tables.h"
#include "core/models/particles/settings.h"
#include "core/support/portable_math.h"
#include "core/text/amount_text.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace lifebench::particles {
namespace {

/// In px a step. Below it a world looks frozen.
constexpr double sluggishTravel = 0.05;

/// Above it, a body crosses a window in a few seconds.
constexpr double racingTravel = 4;

/// The mean distance between two points drawn uniformly from a rectangle.
double meanDistanceInBox(double a, double b) {
    // The formula loses its digits in a very thin box, where the short side no longer matters.
    const double longer = std::max(a, b);
    const double ratio = std::max(std::min(a, b) / longer, 0.01);
    const double squared = ratio * ratio;
    const double diagonal = std::sqrt(1 + squared);
    const double logarithms = squared * portable::log((1 + diagonal) / ratio) + portable::log(ratio + diagonal) / ratio;
    return longer * (1 / squared + squared * ratio + diagonal * (3 - 1 / squared - squared) + 2.5 * logarithms) / 15;
}

double twoDigits(double value) {
    return QString::number(value, 'g', 2).toDouble();
}

Table withChase(const Table& rules) {
    if (rules.rows() == 1) {
        return rules;
    }
    const Table chase = chaseRules(rules.rows());
    return Table::generate(rules.rows(), rules.rows(), [&](int a, int b) {
        const double sum = rules.at(a, b) + chase.at(a, b);
        return chase.at(a, b) == 0 ? rules.at(a, b) : std::clamp(std::round(100 * sum) / 100, -10.0, 10.0);
    });
}

/// What holds a body together is the attraction that both of a pair feel. Their difference, which moves it, stays.
Table withoutBonds(const Table& rules) {
    return Table::generate(rules.rows(), rules.rows(), [&](int a, int b) {
        const double bond = (rules.at(a, b) + rules.at(b, a)) / 2;
        return bond > 0 ? std::round(100 * (rules.at(a, b) - bond)) / 100 : rules.at(a, b);
    });
}

/// Compares a world's metrics with those that its particles would have if spread uniformly.
class Examination {
public:
    Examination(const Preset& preset, const RecentMetrics& recent, std::size_t count)
        : m_preset(preset), m_settings(settingsOf(preset.parameters)), m_rules(preset.parameters.table(keys::rules)),
          m_count(static_cast<double>(count)), m_volume(m_settings.volume()), m_interval(recent.interval),
          m_speed(lately(recent.speed)), m_travel(lately(recent.displacement)),
          m_shivers(shiversOnTheSpot(recent, preset.parameters)),
          m_spacing(lately(recent.clustering) /
                    ((m_settings.axes() == 3 ? 0.554 : 0.5) * sideOf(m_volume / m_count, m_settings.axes()))),
          m_spread(lately(recent.spread) / uniformDistance()),
          m_meanRule(std::accumulate(m_rules.cells().begin(), m_rules.cells().end(), 0.0) /
                     static_cast<double>(m_rules.cells().size())) {}

    [[nodiscard]] std::optional<Finding> motion() const {
        if (!m_settings.wraps() && m_spread > 1.12 && m_meanRule < 0 && m_travel < 0.5) {
            return atTheWalls();
        }
        if ((m_travel < sluggishTravel || m_shivers) && m_spacing < 0.6 && m_meanRule > 0 && !isSparse()) {
            return frozenLump();
        }
        if (jitters()) {
            const double scale = twoDigits(std::min(m_settings.forceScale / 10.0, std::max(3 * usualForce(), 0.01)));
            return finding(
                Fault::Jitter, Core::tr("Fast jitter"),
                Core::tr(
                    "The force is too large for the step, so particles overshoot and shake without getting anywhere."),
                Core::tr("Lower the force scale to %L1").arg(localNumber(scale)), {{"force_scale", scale}});
        }
        if (m_travel > racingTravel && m_spread < 0.82) {
            return racingBody();
        }
        if (m_travel < sluggishTravel || (hasLowCap() && m_speed > m_settings.maxSpeed / 2)) {
            return dyingMotion();
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> slowSteps() const {
        constexpr double manyNeighbours = 250;
        constexpr double manyPairs = 1e7;
        constexpr double usualNeighbours = 80;
        const double reach = volumeInReach();
        const double occupied = m_volume * std::min(1.0, std::pow(m_spread, m_settings.axes()));
        const double neighbours = m_count * std::min(1.0, reach / occupied);
        if (neighbours < manyNeighbours || neighbours * m_count < manyPairs) {
            return std::nullopt;
        }
        const QString symptom = Core::tr("Slow steps");
        const QString cause =
            Core::tr("Each particle has about %L1 neighbours within the radius, and every one of them costs time.")
                .arg(std::llround(twoDigits(neighbours)));
        if (m_spacing < 0.25 && !lawHasCore(m_preset.parameters)) {
            return finding(Fault::SlowSteps, symptom, cause, Core::tr("Use the law with a repelling core"),
                           {{"law", QString("core")}});
        }
        const double factor = std::min(0.7, sideOf(usualNeighbours * m_volume / (m_count * reach), m_settings.axes()));
        Changes changes{{keys::radius, twoDigits(m_preset.parameters.real(keys::radius) * factor)}};
        for (const char* key : {"radii", "inner_radii"}) {
            if (m_preset.parameters.has(key)) {
                const Table& radii = m_preset.parameters.table(key);
                changes.push_back({key, Table::generate(radii.rows(), radii.columns(), [&](int a, int b) {
                                       return twoDigits(radii.at(a, b) * factor);
                                   })});
            }
        }
        return finding(Fault::SlowSteps, symptom, cause,
                       Core::tr("Shrink the radius to %L1 px").arg(twoDigits(m_settings.largestRadius * factor)),
                       changes);
    }

private:
    [[nodiscard]] double volumeInReach() const {
        const double radius = m_settings.largestRadius;
        const double thickness = m_settings.axes() == 3 ? std::min<double>(4 * radius / 3, m_settings.depth) : 1;
        return std::numbers::pi * radius * radius * thickness;
    }

    [[nodiscard]] double uniformDistance() const {
        if (m_settings.axes() == 3) { // These shares of the diagonal are a cube's. A flat box has 3 % less.
            return (m_settings.wraps() ? 0.277 : 0.382) * m_settings.diagonal();
        }
        // On a torus each offset is uniform up to half the world; for a square its mean length is 0.383 sides.
        return m_settings.wraps() ? 0.2705 * std::hypot(m_settings.width, m_settings.height)
                                  : meanDistanceInBox(m_settings.width, m_settings.height);
    }

    [[nodiscard]] bool isSparse() const {
        return 2 * std::count(m_rules.cells().begin(), m_rules.cells().end(), 0.0) > std::ssize(m_rules.cells());
    }

    /// The cap is on the velocity, which a long step multiplies.
    [[nodiscard]] bool hasLowCap() const {
        return m_settings.maxSpeed > 0 && m_settings.maxSpeed * std::max(m_settings.dt, 1.0F) < 0.5;
    }

    /// Whether particles get little further between samples than a random walk of their speed would take them.
    [[nodiscard]] bool jitters() const {
        const double passes = m_settings.update == Update::ByPair ? m_settings.species : 1;
        const double path = m_speed * m_settings.dt * passes;
        const bool fromForces = m_settings.forceScale > 0 && m_settings.noise < m_speed;
        return m_interval >= 4 && fromForces && path > 0.5 &&
               m_travel < path * std::min(0.6, 1.9 / std::sqrt(m_interval * passes));
    }

    [[nodiscard]] Finding finding(Fault fault, const QString& symptom, const QString& cause, const QString& remedy,
                                  const Changes& changes) const {
        Preset cured = m_preset;
        cured.change(changes);
        return {fault, symptom, cause, remedy, cured};
    }

    /// Rules that differ between the two of a pair never let it rest, unless bonds or a collapse hold it.
    [[nodiscard]] Finding stirredUp(Fault fault, const QString& symptom, const QString& cause) const {
        const double noise = twoDigits(std::clamp(4.0 * m_settings.noise, 0.5, 1000.0));
        if (m_settings.forceScale == 0) {
            return finding(fault, symptom, cause, Core::tr("Raise the noise to %L1").arg(localNumber(noise)),
                           {{"noise", noise}});
        }
        // A collapsed lump lies wholly within the least distance, where no law or table reaches it.
        Changes changes{{keys::minDistance, 0.0}, {keys::rules, withChase(withoutBonds(m_rules))}};
        if (!lawHasCore(m_preset.parameters)) {
            changes.push_back({keys::law, QString("core")});
        }
        if (m_rules.rows() > 1) {
            return finding(fault, symptom, cause,
                           Core::tr("Use a repelling core, and a chase in place of the attraction"), changes);
        }
        changes.push_back({keys::noise, noise});
        return finding(fault, symptom, cause, Core::tr("Use a repelling core, and noise in place of the attraction"),
                       changes);
    }

    /// The force scale at which a chase goes about as fast as it does in the default world.
    [[nodiscard]] double usualForce() const {
        const double reach = volumeInReach();
        const double neighbours = std::max(1.0, m_count * std::min(1.0, reach / m_volume));
        return twoDigits((1 - m_settings.friction) / std::max(0.1, double{m_settings.friction}) /
                         std::sqrt(neighbours));
    }

    [[nodiscard]] Finding atTheWalls() const {
        const double pull = twoDigits(std::clamp(2.0 * m_settings.centerPull, 0.001, 1.0));
        return finding(Fault::AtTheWalls, Core::tr("All at the walls and corners"),
                       Core::tr("Repulsion dominates the table, so the particles push each other outwards."),
                       Core::tr("Pull to the centre by %L1").arg(localNumber(pull)), {{"center_pull", pull}});
    }

    [[nodiscard]] Finding frozenLump() const {
        return stirredUp(
            Fault::FrozenLump, Core::tr("Frozen lumps"),
            Core::tr("Attraction dominates the table, and the damping takes all motion out of what has gathered."));
    }

    [[nodiscard]] Finding racingBody() const {
        const QString symptom = Core::tr("One racing body");
        const QString cause = Core::tr("Much of the world has merged, and the pushes within so large a body add up.");
        if (const Table loosened = withoutBonds(m_rules); loosened != m_rules) {
            return finding(Fault::RacingBody, symptom, cause, Core::tr("Take the mutual attraction out of the table"),
                           {{"rules", loosened}});
        }
        const double scale = twoDigits(m_settings.forceScale / m_travel);
        return finding(Fault::RacingBody, symptom, cause,
                       Core::tr("Lower the force scale to %L1").arg(localNumber(scale)), {{"force_scale", scale}});
    }

    [[nodiscard]] Finding dyingMotion() const {
        const QString symptom = Core::tr("The motion dies");
        if (hasLowCap()) {
            return finding(Fault::DyingMotion, symptom, Core::tr("The speed limit is so low that nothing gets going."),
                           Core::tr("Raise the speed limit to 6"), {{"max_speed", 6.0}});
        }
        if (isSparse() && m_settings.forceScale > 0) {
            return stirredUp(Fault::DyingMotion, symptom,
                             Core::tr("Most of the table is zero, so little drives the particles."));
        }
        if (m_preset.parameters.real(keys::initialSpeed) == 0 && m_settings.friction > 0.97F) {
            return finding(Fault::DyingMotion, symptom,
                           Core::tr("The particles started at rest, and the forces are too weak to stir them."),
                           Core::tr("Restart with an initial speed of 2"), {{"initial_speed", 2.0}});
        }
        if (m_settings.forceScale < usualForce() / 4) {
            return finding(Fault::DyingMotion, symptom, Core::tr("The force is too weak for the friction."),
                           Core::tr("Raise the force scale to %L1").arg(localNumber(2 * usualForce())),
                           {{"force_scale", 2 * usualForce()}});
        }
        return stirredUp(Fault::DyingMotion, symptom,
                         Core::tr("The forces have found a balance, and nothing upsets it."));
    }

    const Preset& m_preset;
    Settings m_settings;
    const Table& m_rules;
    double m_count;
    double m_volume;
    double m_interval;
    double m_speed;
    double m_travel;
    bool m_shivers;
    double m_spacing; ///< The distance to the nearest neighbour; 1 if uniform.
    double m_spread;  ///< The distance between any two; 1 if uniform.
    double m_meanRule;
};

} // namespace

std::vector<Finding> diagnose(const Preset& preset, const RecentMetrics& recent, std::size_t count) {
    std::vector<Finding> findings;
    if (count >= 2 && recent.size() > 0 && lately(recent.spread) > 0) {
        const Examination examination(preset, recent, count);
        // Slow steps are told of at once: waiting for more samples is what hurts.
        for (const std::optional<Finding>& finding :
             {recent.size() >= samplesToDiagnose ? examination.motion() : std::nullopt, examination.slowSteps()}) {
            if (finding && finding->cured != preset) {
                findings.push_back(*finding);
            }
        }
    }
    constexpr int distinctColors = 6;
    if (preset.parameters.integer(keys::species) > distinctColors && preset.view.choice(keys::colorBy) == u"species") {
        Preset cured = preset;
        cured.view.set(keys::colorBy, QString("groups"));
        findings.push_back(
            {Fault::BlurredColors, Core::tr("The colours blur"),
             Core::tr("More than six species are hard to tell apart, but those with similar rules act alike."),
             Core::tr("Colour by three groups"), cured});
    }
    return findings;
}

} // namespace lifebench::particles
