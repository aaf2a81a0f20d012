#include "core/lab/screening/screening.h"

#include "core/lab/screening/options.h"
#include "core/models/particles/particle_model.h"
#include "core/models/particles/rule_tables.h"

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
class TryOut {
public:
    TryOut(const Screening& screening, std::size_t number)
        : m_number(number), m_steps(screening.steps()), m_preset(screening.presetOf(number)),
          m_simulation(m_preset.model->start(m_preset.parameters, m_preset.seed)) {
        constexpr Step longestGap = 30;
        m_sighting.gap = std::min(m_steps, longestGap);
    }

    std::optional<Candidate> goOn(const Interrupt& interrupt, const std::function<void()>& afterStep) {
        for (; m_step < m_steps; ++m_step) {
            if (m_step % m_simulation->sampleInterval() == 0 && m_steps - m_step <= m_simulation->sampleInterval()) {
                m_simulation->markSample();
            }
            if (m_step == m_steps - m_sighting.gap) {
                m_sighting.before = m_simulation->population();
            }
            if (interrupt.requested() || !m_simulation->advance(m_step, interrupt)) {
                return std::nullopt;
            }
            if (isLook(m_step + 1, m_steps)) {
                m_sighting.after = m_simulation->population();
                m_sighting.speeds.push_back(particles::meanSpeed(m_sighting.after, m_preset.parameters));
            }
            if (afterStep) {
                afterStep();
            }
        }
        const std::vector<double> metrics = m_simulation->measure();
        for (std::size_t index = 0; const MetricSpec& metric : m_preset.metrics()) {
            m_sighting.cohesion = metric.key == u"cohesion" ? metrics[index] : m_sighting.cohesion;
            ++index;
        }
        return Candidate{m_number, m_preset.seed, traitsOf(m_sighting, m_preset.parameters), metrics,
                         m_simulation->hash()};
    }

private:
    std::size_t m_number;
    Step m_steps;
    Preset m_preset;
    std::unique_ptr<Simulation> m_simulation;
    particles::Sighting m_sighting;
    Step m_step = 0;
};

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

lab::Batch<Candidate> batchOf(const Screening& screening, const std::function<void()>& afterStep) {
    return {screening.size(), [screening, afterStep](std::size_t number) {
                return [afterStep, tryOut = std::make_shared<TryOut>(screening, number)](const Interrupt& interrupt) {
                    return tryOut->goOn(interrupt, afterStep);
                };
            }};
}

} // namespace lifebench::screening
