#include "core/lab/screening/options.h"
#include "core/lab/screening/screening.h"
#include "core/lab/screening/subject.h"
#include "core/models/particles/merit.h"
#include "core/models/particles/rule_tables.h"
#include "core/support/portable_math.h"

namespace lifebench::screening {
namespace {

Subject::Facts tableFacts() {
    std::vector<ParameterSpec> options;
    for (ParameterSpec spec : optionTable()) {
        if (!QStringList{"candidates", "mutation", "keep", "variety"}.contains(spec.key)) {
            // An atlas confirms hundreds of finalists where a screening confirms dozens.
            spec.defaultValue = spec.key == u"confirm_steps" ? Value(usualConfirmSteps / 2) : spec.defaultValue;
            spec.effect = Effect::Restart;
            options.push_back(spec);
        }
    }
    return {
        .model = &screenedModel(),
        .axes =
            {{"speed", {QT_TRANSLATE_NOOP("Label", "Speed")}, {QT_TRANSLATE_NOOP("Label", "px/step")}, 0.1, 3, true},
             {"mixing", {QT_TRANSLATE_NOOP("Label", "Mixing of species")}, {}, 0, 1.2},
             {"body_size",
              {QT_TRANSLATE_NOOP("Label", "Size of bodies")},
              {QT_TRANSLATE_NOOP("Label", "particles")},
              1,
              400,
              true},
             {"travel", {QT_TRANSLATE_NOOP("Label", "Share that travels")}},
             {"structure_change", {QT_TRANSLATE_NOOP("Label", "Structure change")}, {}, 0, 0.8}},
        .options = options,
        .fitness = {QT_TRANSLATE_NOOP("Label", "Merit")},
        .batch = 40,
        .crossoverRate = 0.5,
        .usualEvaluations = 1200};
}

Table tableOf(const QJsonValue& genome) {
    return std::get<Table>(changesFromJson(screenedModel().info().parameters, {{"rules", genome}}).front().value);
}

/// Every table starts from the world's own scatter, so that only its rules count.
Preset withGenome(Preset world, const QJsonValue& genome) {
    world.change({{"rules", tableOf(genome)}});
    return world;
}

class TableSubject final : public Subject {
public:
    TableSubject() : Subject(tableFacts()) {}

    void check(const Preset& world) const override { requireTwoParticles(world); }

    [[nodiscard]] QJsonValue randomGenome(const Preset& world, Random& random) const override {
        return valueToJson(particles::randomRules(world.parameters.integer("species"), random.next()));
    }

    /// Noise in each cell improves a find, but averages out in its behaviour. So most children also change what the
    /// whole table does: how much it chases, bonds and attracts, and how each species takes to its own kind.
    [[nodiscard]] QJsonValue child(const Preset& /*world*/, const Find& first, const Find* second,
                                   Random& random) const override {
        const Table parent = tableOf(first.genome);
        const Table other = second != nullptr ? tableOf(second->genome) : parent;
        const double stride = random.chance(0.25) ? 0 : 1;
        const double along = 0.3 * random.normal();
        const double chasing = portable::exp(0.45 * stride * random.normal());
        const double bonding = portable::exp(0.3 * stride * random.normal());
        const double toOthers = 0.12 * stride * random.normal();
        const double toOwnKind = 0.3 * stride * random.normal();
        return valueToJson(mutated(parent, [&](int a, int b) {
            const double bond = (parent.at(a, b) + parent.at(b, a)) / 2;
            return bonding * bond + chasing * (parent.at(a, b) - bond) + (a == b ? toOwnKind : toOthers) +
                   along * (other.at(a, b) - parent.at(a, b)) + 0.08 * random.normal();
        }));
    }

    void checkGenome(const Preset& world, const QJsonValue& genome) const override {
        const int species = world.parameters.integer("species");
        if (!genome.isArray() || withGenome(world, genome).parameters.integer("species") != species) {
            throw InputError(Core::tr("the atlas holds tables of %L1 species").arg(species));
        }
    }

    bool score(const Preset& world, const Parameters& options, std::span<Find> finds,
               const Interrupt& interrupt) const override {
        const std::vector<MetricSpec> metrics = world.metrics();
        const auto change = static_cast<std::size_t>(std::ranges::find(metrics, "structure_change", &MetricSpec::key) -
                                                     metrics.begin());
        const auto tryOne = [&](std::size_t index, const Interrupt& stop) -> std::optional<bool> {
            Find& find = finds[index];
            const Specimen specimen = specimenOf(world, options, find);
            TryOut tryOut(specimen.preset);
            const std::optional<Candidate> result = tryOut.runTo(specimen.steps, stop);
            if (!result) {
                return std::nullopt;
            }
            const particles::Traits& traits = result->traits;
            find.score = meritOf(partsOf(traits, options), options);
            find.descriptors = {traits.speed(), traits.mixing,
                                particles::bodySize(tryOut.population(), specimen.preset.parameters), traits.moving,
                                result->metrics[change]};
            return true;
        };
        return lab::Batch<bool>::of(finds.size(), tryOne).run(interrupt, [](bool /*done*/) {});
    }

    bool confirm(const Preset& world, const Parameters& options, std::span<Find* const> finalists,
                 const Interrupt& interrupt) const override {
        const auto checkOne = [&](std::size_t index, const Interrupt& stop) {
            Find& find = *finalists[index];
            const std::optional<bool> verdict =
                lasts(withGenome(world, find.genome), find.descriptors.front(), options, stop);
            find.score = verdict == false ? evolution::unfit : find.score;
            return verdict;
        };
        return options.integer("confirm_steps") == 0 ||
               lab::Batch<bool>::of(finalists.size(), checkOne).run(interrupt, [](bool /*lasts*/) {});
    }

    [[nodiscard]] Specimen specimenOf(const Preset& world, const Parameters& options, const Find& find) const override {
        return {.preset = copyOf(withGenome(world, find.genome), options.real("max_particles")),
                .steps = options.integer("steps")};
    }
};

} // namespace

const Subject& tableSubject() {
    static const TableSubject subject;
    return subject;
}

} // namespace lifebench::screening
