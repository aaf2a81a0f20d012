#include "core/models/creatures/venues.h"

#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/trial/batch.h"
#include "core/models/creatures/trial/keys.h"

namespace lifebench::creatures {

std::vector<Venue> venuesFor(const Parameters& parameters, bool strict) {
    const ParameterTable& table = model().info().parameters;
    const auto reset = [&](Parameters changed, const QStringList& keys) {
        for (const QString& key : keys) {
            changed.set(key, table.at(key).defaultValue);
        }
        return changed;
    };
    Parameters own = reset(parameters, strict ? QStringList{"fitness", "objectives"}
                                              : QStringList{"fitness", "objectives", "terrain", "terrain_kind"});
    own.set("physics", QString(strict ? "strict" : "original"));
    std::vector<Venue> venues{{Core::tr("This run"), Conditions::from(own)}};
    const Parameters plain =
        reset(own, {"environment", "gravity", "slope_angle", "ground_friction", "terrain", "terrain_kind", "terrains"});
    const auto add = [&](const QString& key, std::span<const Choice> choices) {
        for (const Choice& choice : choices) {
            Parameters there = plain;
            there.set(key, choice.key);
            venues.push_back({choice.label.text(), Conditions::from(there)});
        }
    };
    add("environment", table.at(keys::environment).choices);
    if (strict) {
        add("terrain_kind", std::span(table.at(keys::terrainKind).choices).subspan(1));
    }
    return venues;
}

std::vector<std::vector<Score>> scoresOn(std::span<const Venue> venues, std::span<const Genome> genomes,
                                         const Interrupt& interrupt) {
    std::vector<std::vector<Score>> scores;
    for (const Venue& venue : venues) {
        scores.push_back(scoreAll(genomes, venue.conditions, interrupt));
        if (interrupt.requested()) {
            return {};
        }
    }
    return scores;
}

} // namespace lifebench::creatures
