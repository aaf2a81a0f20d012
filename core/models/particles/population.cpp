#include "core/models/particles/population.h"

#include "core/models/particles/layouts.h"
#include "core/models/particles/particle_model.h"
#include "core/models/particles/streams.h"
#include "core/parameters/parameter_table.h"
#include "core/text/number_text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifebench::particles {
namespace {

ParameterSpec columnRange(ValueType type, double minimum, double maximum) {
    return {.key = {}, .label = {}, .help = {}, .type = type, .minimum = minimum, .maximum = maximum};
}

} // namespace

std::vector<Particle> startingPopulation(const Parameters& parameters, Seed seed) {
    const Settings settings(parameters);
    const double speed = parameters.real("initial_speed");
    const auto layout = model().info().parameters.chosen<Layout>(parameters, "layout");
    NumberList speciesEnds = parameters.has("species_counts") ? parameters.list("species_counts") : NumberList();
    std::partial_sum(speciesEnds.begin(), speciesEnds.end(), speciesEnds.begin());
    std::vector<Particle> particles(static_cast<std::size_t>(parameters.integer("count")));
    for (std::uint32_t id = 0; id < particles.size(); ++id) {
        Random random(seed, {StartStream, id});
        Particle& particle = particles[id];
        particle.id = id;
        particle.species = random.below(settings.species);
        if (!speciesEnds.empty()) {
            particle.species = static_cast<std::uint32_t>(std::upper_bound(speciesEnds.begin(), speciesEnds.end(), id) -
                                                          speciesEnds.begin());
        }
        const QPointF place = startingPlace(layout, particle.species, settings, random);
        particle.x = static_cast<float>(place.x());
        particle.y = static_cast<float>(place.y());
        particle.vx = static_cast<float>(random.uniform(-speed, speed));
        particle.vy = static_cast<float>(random.uniform(-speed, speed));
    }
    return particles;
}

std::vector<Particle> populationFromTable(const DataTable& table, const Settings& settings) {
    const std::size_t count = table.rowCount();
    if (count > maxCount) {
        throw InputError(Core::tr("it has %1 particles, but at most %2 are allowed").arg(count).arg(maxCount));
    }
    // Rows may come in any order, and with gaps where the user deleted some.
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    const auto idOf = [&](std::size_t row) { return table.row(row)[IdColumn]; };
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return idOf(a) < idOf(b); });

    const std::vector<ParameterSpec> ranges{columnRange(ValueType::Integer, 0, maxSeed),
                                            columnRange(ValueType::Integer, 0, settings.species - 1),
                                            columnRange(ValueType::Real, 0, settings.width),
                                            columnRange(ValueType::Real, 0, settings.height),
                                            columnRange(ValueType::Real, -speedCeiling, speedCeiling),
                                            columnRange(ValueType::Real, -speedCeiling, speedCeiling)};
    std::vector<Particle> particles;
    for (std::uint32_t id = 0; id < count; ++id) {
        const std::span<const double> row = table.row(order[id]);
        const auto single = [&](std::size_t column) { return static_cast<float>(row[column]); };
        try {
            if (id > 0 && idOf(order[id - 1]) == row[IdColumn]) {
                throw InputError(Core::tr("this id appears twice"));
            }
            for (std::size_t column = 0; column < ranges.size(); ++column) {
                // A position on the edge may round to a float just inside the world.
                const bool rounds = column >= XColumn && std::abs(row[column]) <= speedCeiling;
                ranges[column].checkNumber(rounds && single(column) == ranges[column].maximum ? single(column)
                                                                                              : row[column],
                                           table.columns[static_cast<qsizetype>(column)]);
            }
        } catch (const InputError& error) {
            throw InputError(Core::tr("particle %1: %2").arg(formatNumber(row[IdColumn]), error.message()));
        }
        particles.push_back({.x = single(XColumn),
                             .y = single(YColumn),
                             .vx = single(VxColumn),
                             .vy = single(VyColumn),
                             .id = id,
                             .species = static_cast<std::uint32_t>(row[SpeciesColumn])});
    }
    return particles;
}

std::vector<double> populationCells(const std::vector<Particle>& particles) {
    std::vector<double> cells;
    for (const Particle& p : sortedById(particles)) {
        cells.insert(cells.end(), {static_cast<double>(p.id), static_cast<double>(p.species), p.x, p.y, p.vx, p.vy});
    }
    return cells;
}

bool fitsWorld(const Particle& particle, const Settings& settings) {
    const Particle& p = particle;
    return p.species < settings.species && p.x >= 0 && p.x <= settings.width && p.y >= 0 && p.y <= settings.height &&
           std::abs(p.vx) <= 2 * speedCeiling && std::abs(p.vy) <= 2 * speedCeiling && std::isfinite(p.travelX) &&
           std::isfinite(p.travelY);
}

std::vector<Particle> unpackPopulation(Unpacker& bytes, const Settings& settings) {
    std::vector<Particle> particles = bytes.takeList<Particle>();
    requireSoundState(particles.size() <= maxCount);
    for (std::uint32_t id = 0; id < particles.size(); ++id) {
        requireSoundState(particles[id].id == id && fitsWorld(particles[id], settings));
    }
    return particles;
}

} // namespace lifebench::particles
