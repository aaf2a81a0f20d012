#include "core/models/particles/population.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/layouts.h"
#include "core/models/particles/particle_model.h"
#include "core/models/particles/settings.h"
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

template <std::size_t Axes> Particles<Axes> startingPopulation(const Parameters& parameters, Seed seed) {
    const Settings settings = settingsOf(parameters);
    const double speed = parameters.real(keys::initialSpeed);
    const auto layout = model().info().parameters.chosen<Layout>(parameters, keys::layout);
    NumberList speciesEnds = parameters.has(keys::speciesCounts) ? parameters.list(keys::speciesCounts) : NumberList();
    std::partial_sum(speciesEnds.begin(), speciesEnds.end(), speciesEnds.begin());
    Particles<Axes> particles(static_cast<std::size_t>(parameters.integer(keys::count)));
    for (std::uint32_t id = 0; id < particles.size(); ++id) {
        Random random(seed, {StartStream, id});
        Particle<Axes>& particle = particles[id];
        particle.id = id;
        particle.species = random.below(settings.species);
        if (!speciesEnds.empty()) {
            particle.species = static_cast<std::uint32_t>(std::upper_bound(speciesEnds.begin(), speciesEnds.end(), id) -
                                                          speciesEnds.begin());
        }
        const Place place = startingPlace(layout, particle.species, settings, random);
        particle.position = place.point<Axes>();
        for (float& component : particle.velocity) {
            component = static_cast<float>(random.uniform(-speed, speed));
        }
    }
    return particles;
}

template <std::size_t Axes> Particles<Axes> populationFromTable(const DataTable& table, const Settings& settings) {
    const std::size_t count = table.rowCount();
    if (count > maxCount) {
        throw InputError(Core::tr("it has %1 particles, but at most %2 are allowed").arg(count).arg(maxCount));
    }
    if (Axes == 3 && table.width() <= VzColumn) {
        throw InputError(Core::tr("a world of three dimensions needs the columns z and vz"));
    }
    // Rows may come in any order, and with gaps where the user deleted some.
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    const auto idOf = [&](std::size_t row) { return table.row(row)[IdColumn]; };
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return idOf(a) < idOf(b); });

    std::vector<ParameterSpec> ranges(2 + 2 * Axes, columnRange(ValueType::Real, -speedCeiling, speedCeiling));
    ranges[IdColumn] = columnRange(ValueType::Integer, 0, maxSeed);
    ranges[SpeciesColumn] = columnRange(ValueType::Integer, 0, settings.species - 1);
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        ranges[positionColumns[axis]] = columnRange(ValueType::Real, 0, settings.size(axis));
    }
    Particles<Axes> particles;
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
        Particle<Axes> particle{.id = id, .species = static_cast<std::uint32_t>(row[SpeciesColumn])};
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            particle.position[axis] = single(positionColumns[axis]);
            particle.velocity[axis] = single(velocityColumns[axis]);
        }
        particles.push_back(particle);
    }
    return particles;
}

template <std::size_t Axes> std::vector<double> populationCells(const Particles<Axes>& particles) {
    constexpr std::size_t width = 2 + 2 * Axes;
    std::vector<double> cells(width * particles.size());
    for (const Particle<Axes>& particle : particles) {
        const std::span row = std::span(cells).subspan(width * particle.id, width);
        row[IdColumn] = particle.id;
        row[SpeciesColumn] = particle.species;
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            row[positionColumns[axis]] = particle.position[axis];
            row[velocityColumns[axis]] = particle.velocity[axis];
        }
    }
    return cells;
}

template <std::size_t Axes> bool fitsWorld(const Particle<Axes>& particle, const Settings& settings) {
    bool fits = particle.species < settings.species;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        fits = fits && particle.position[axis] >= 0 && particle.position[axis] <= settings.size(axis) &&
               std::abs(particle.velocity[axis]) <= 2 * speedCeiling && std::isfinite(particle.travel[axis]);
    }
    return fits;
}

template <std::size_t Axes> Particles<Axes> unpackPopulation(Unpacker& bytes, const Settings& settings) {
    Particles<Axes> particles = bytes.takeList<Particle<Axes>>();
    requireSoundState(particles.size() <= maxCount);
    for (std::uint32_t id = 0; id < particles.size(); ++id) {
        requireSoundState(particles[id].id == id && fitsWorld(particles[id], settings));
    }
    return particles;
}

template Particles<2> startingPopulation<2>(const Parameters&, Seed);
template Particles<2> populationFromTable<2>(const DataTable&, const Settings&);
template std::vector<double> populationCells(const Particles<2>&);
template bool fitsWorld(const Particle<2>&, const Settings&);
template Particles<2> unpackPopulation<2>(Unpacker&, const Settings&);
template Particles<3> startingPopulation<3>(const Parameters&, Seed);
template Particles<3> populationFromTable<3>(const DataTable&, const Settings&);
template std::vector<double> populationCells(const Particles<3>&);
template bool fitsWorld(const Particle<3>&, const Settings&);
template Particles<3> unpackPopulation<3>(Unpacker&, const Settings&);

} // namespace lifebench::particles
