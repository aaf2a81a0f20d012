#include "core/lab/search/screening.h"

#include "core/lab/search/find_names.h"
#include "core/lab/search/keys.h"
#include "core/lab/search/options.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle_model.h"
#include "core/models/particles/rule_tables.h"

#include <numeric>
#include <optional>

namespace lifebench::search {
namespace {

/// Clear of the model's own streams.
enum ScreeningStream : std::uint8_t { SeedStream = 101, MutationStream };

/// The seeds are consecutive, from a first one that is drawn, so that screenings 1 and 2 do not share their tables.
Seed seedOf(const Screening& screening, std::size_t number) {
    return Random(screening.world.seed, {SeedStream}).below(100'000'000) + number;
}

} // namespace

const Model& screenedModel() {
    return particles::model();
}

Table mutated(const Table& parent, const std::function<double(int, int)>& cellAt) {
    double limit = 1;
    for (const double cell : parent.cells()) {
        limit = std::max(limit, std::abs(cell));
    }
    return Table::generate(parent.rows(), parent.columns(), [&](int row, int column) {
        return std::clamp(std::round(100 * cellAt(row, column)) / 100, -limit, limit) + 0.0;
    });
}

void requireTwoParticles(const Preset& world) {
    if (world.parameters.integer(particles::keys::count) < 2) {
        throw InputError(Core::tr("the world needs at least 2 particles for its rules to act"));
    }
}

void Screening::check() const {
    if (world.model != &screenedModel()) {
        throw InputError(Core::tr("the model \"%1\" has no rule table to screen; give a world of particles")
                             .arg(world.model->info().id));
    }
    requireTwoParticles(world);
    checkOptions(optionTable(), options);
}

Preset Screening::fullSize(std::size_t number) const {
    Preset preset = world;
    preset.seed = seedOf(*this, number);
    preset.name = QStringLiteral("Table %1").arg(preset.seed);
    preset.notes.clear();
    const Table& parent = world.parameters.table(particles::keys::rules);
    Random random(preset.seed, {MutationStream});
    const auto nudged = [&](int row, int column) {
        return parent.at(row, column) + options.real(keys::mutation) * random.normal();
    };
    preset.change(
        {{particles::keys::rules,
          method == Method::Screening ? particles::randomRules(parent.rows(), preset.seed) : mutated(parent, nudged)}});
    return preset;
}

Preset Screening::presetOf(std::size_t number) const {
    return copyOf(fullSize(number), options.real(keys::maxParticles));
}

QString Screening::nameOf(const Candidate& candidate) const {
    return nameOfTable(candidate.traits, world.parameters.integer(particles::keys::species));
}

lab::Batch<Candidate> batchOf(const Screening& screening, const std::function<void()>& afterStep,
                              const std::vector<Candidate>& known) {
    std::vector<std::size_t> numbers(screening.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    for (const Candidate& candidate : known) {
        numbers.at(candidate.number) = screening.size();
    }
    std::erase(numbers, screening.size());
    return {numbers.size(), [screening, afterStep, numbers](std::size_t place) {
                const std::size_t number = numbers[place];
                return [afterStep, number, steps = screening.steps(),
                        candidateRun =
                            std::make_shared<CandidateRun>(screening.presetOf(number))](const Interrupt& interrupt) {
                    std::optional<Candidate> candidate = candidateRun->runTo(steps, interrupt, afterStep);
                    if (candidate) {
                        candidate->number = number;
                    }
                    return candidate;
                };
            }};
}

} // namespace lifebench::search
