#include "core/lab/screening/screening.h"

#include "core/lab/screening/options.h"
#include "core/models/particles/particle_model.h"
#include "core/models/particles/rule_tables.h"
#include "core/support/parallel.h"

#include <mutex>
#include <optional>

namespace lifebench::screening {
namespace {

/// Clear of the model's own streams.
enum ScreeningStream : std::uint8_t { SeedStream = 101, MutationStream };

/// The seeds are consecutive, from a first one that is drawn, so that screenings 1 and 2 do not share their tables.
Seed seedOf(const Screening& screening, std::size_t number) {
    return Random(screening.world.seed, {SeedStream}).below(100'000'000) + number;
}

/// In hundredths, like a random table, and within its range unless the parent already goes beyond.
Table mutated(const Table& parent, double deviation, Seed seed) {
    double limit = 1;
    for (const double cell : parent.cells()) {
        limit = std::max(limit, std::abs(cell));
    }
    Random random(seed, {MutationStream});
    return Table::generate(parent.rows(), parent.columns(), [&](int row, int column) {
        const double hundredths = std::round(100 * (parent.at(row, column) + deviation * random.normal()));
        return std::clamp(hundredths / 100, -limit, limit) + 0.0;
    });
}

/// The speed is looked at this often, over the last two fifths of the run: the start says little about a table.
constexpr Step looks = 5;

bool isLook(Step step, Step steps) {
    const Step spacing = std::max<Step>(1, steps / 10);
    return (steps - step) % spacing == 0 && (steps - step) / spacing < looks;
}

/// It drives the simulation without a Run, whose samples on the way would cost about as much as the steps.
std::optional<Candidate> tryOut(const Screening& screening, std::size_t number, const Control& control) {
    const Preset preset = screening.presetOf(number);
    const std::unique_ptr<Simulation> simulation = preset.model->start(preset.parameters, preset.seed);
    const Step steps = screening.steps();
    constexpr Step longestGap = 30;
    particles::Sighting sighting;
    sighting.gap = std::min(steps, longestGap);
    for (Step step = 0; step < steps; ++step) {
        if (step % simulation->sampleInterval() == 0 && steps - step <= simulation->sampleInterval()) {
            simulation->markSample();
        }
        if (step == steps - sighting.gap) {
            sighting.before = simulation->population();
        }
        if (control.interrupt.requested() || !simulation->advance(step, control.interrupt)) {
            return std::nullopt;
        }
        if (isLook(step + 1, steps)) {
            sighting.after = simulation->population();
            sighting.speeds.push_back(particles::meanSpeed(sighting.after, preset.parameters));
        }
        if (control.afterStep) {
            control.afterStep();
        }
    }
    const std::vector<double> metrics = simulation->measure();
    for (std::size_t index = 0; const MetricSpec& metric : preset.metrics()) {
        sighting.cohesion = metric.key == u"cohesion" ? metrics[index] : sighting.cohesion;
        ++index;
    }
    return Candidate{number, preset.seed, traitsOf(sighting, preset.parameters), metrics, simulation->hash()};
}

} // namespace

const Model& screenedModel() {
    return particles::model();
}

void Screening::check() const {
    if (world.model != &screenedModel()) {
        throw InputError(Core::tr("the model \"%1\" has no rule table to screen; give a world of particles")
                             .arg(world.model->info().id));
    }
    if (world.parameters.integer("count") < 2) {
        throw InputError(Core::tr("the world needs at least 2 particles for its rules to act"));
    }
    checkOptions(options);
}

Preset Screening::fullSize(std::size_t number) const {
    Preset preset = world;
    preset.seed = seedOf(*this, number);
    preset.name = QStringLiteral("Table %1").arg(preset.seed);
    preset.notes.clear();
    preset.change({{"rules", source == Source::Random
                                 ? particles::randomRules(world.parameters.integer("species"), preset.seed)
                                 : mutated(world.parameters.table("rules"), options.real("mutation"), preset.seed)}});
    return preset;
}

Preset Screening::presetOf(std::size_t number) const {
    Preset preset = fullSize(number);
    const double share = options.real("max_particles") / world.parameters.real("count");
    if (share < 1) {
        const auto side = [&](const QString& key) {
            return Change{key, std::max(1.0, std::round(world.parameters.real(key) * std::sqrt(share)))};
        };
        preset.change({{"count", options.real("max_particles")}, side("width"), side("height")});
    }
    return preset;
}

void runAll(const Screening& screening, const Control& control) {
    std::mutex delivering;
    startInOrder(screening.size(), [&](std::size_t number) {
        if (control.interrupt.requested()) {
            return;
        }
        if (std::optional<Candidate> candidate = tryOut(screening, number, control)) {
            const std::scoped_lock lock(delivering);
            control.onFinished(std::move(*candidate));
        }
    });
}

} // namespace lifebench::screening
