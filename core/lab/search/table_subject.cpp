#include "core/lab/search/confirmation.h"
#include "core/lab/search/find_names.h"
#include "core/lab/search/keys.h"
#include "core/lab/search/options.h"
#include "core/lab/search/screening.h"
#include "core/lab/search/subject.h"
#include "core/models/particles/analysis/merit.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/rule_tables.h"
#include "core/support/portable_math.h"

namespace lifebench::search {
namespace {

Table tableOf(const QJsonValue& genome) {
    return std::get<Table>(changesFromJson(screenedModel().info().parameters, {{"rules", genome}}).front().value);
}

/// Every table starts from the world's own scatter, so that only its rules count.
Preset withGenome(Preset world, const QJsonValue& genome) {
    world.change({{"rules", tableOf(genome)}});
    return world;
}

class TableExploration final : public Exploration {
public:
    TableExploration(const AtlasPlan& plan, ScoreToBeat toBeat) : Exploration(plan, std::move(toBeat)) {
        requireTwoParticles(world());
    }

    [[nodiscard]] double crossoverRate() const override { return 0.5; }

    [[nodiscard]] QJsonArray genomesIn(const Preset& preset, const QJsonArray& /*genomes*/) const override {
        return QJsonArray{valueToJson(preset.parameters.value(particles::keys::rules))};
    }

    [[nodiscard]] Elite founder(Random& random) const override {
        return Elite::of(
            valueToJson(particles::randomRules(world().parameters.integer(particles::keys::species), random.next())));
    }

    /// Noise in each cell improves a find, but averages out in its behaviour. So most children also change what the
    /// whole table does: how much it chases, bonds and attracts, and how each species takes to its own kind.
    [[nodiscard]] Elite child(const Elite& first, const Elite* second, Random& random) const override {
        const Table parent = tableOf(first.genome);
        const Table other = second != nullptr ? tableOf(second->genome) : parent;
        const double stride = random.chance(0.25) ? 0 : 1;
        const double along = 0.3 * random.normal();
        const double chasing = portable::exp(0.45 * stride * random.normal());
        const double bonding = portable::exp(0.3 * stride * random.normal());
        const double toOthers = 0.12 * stride * random.normal();
        const double toOwnKind = 0.3 * stride * random.normal();
        return Elite::of(valueToJson(mutated(parent, [&](int a, int b) {
            const double bond = (parent.at(a, b) + parent.at(b, a)) / 2;
            return bonding * bond + chasing * (parent.at(a, b) - bond) + (a == b ? toOwnKind : toOthers) +
                   along * (other.at(a, b) - parent.at(a, b)) + 0.08 * random.normal();
        })));
    }

    void checkGenome(const QJsonValue& genome) const override {
        const int species = world().parameters.integer(particles::keys::species);
        if (!genome.isArray() || withGenome(world(), genome).parameters.integer(particles::keys::species) != species) {
            throw InputError(Core::tr("the atlas holds tables of %L1 species").arg(species));
        }
    }

    bool measure(std::span<Elite> finds, const Interrupt& interrupt) const override {
        const std::vector<MetricSpec> metrics = world().metrics();
        const auto change = static_cast<std::size_t>(std::ranges::find(metrics, "structure_change", &MetricSpec::key) -
                                                     metrics.begin());
        const auto tryOne = [&](std::size_t index, const Interrupt& stop) -> std::optional<bool> {
            Elite& find = finds[index];
            const Specimen specimen = specimenOf(find);
            CandidateRun candidateRun(specimen.preset);
            const std::optional<Candidate> result = candidateRun.runTo(specimen.steps, stop);
            if (!result) {
                return std::nullopt;
            }
            const particles::Traits& traits = result->traits;
            find.score = meritOf(partsOf(traits, options()), options());
            find.descriptors = {traits.speed(), traits.mixing,
                                particles::bodySize(candidateRun.population(), specimen.preset.parameters),
                                traits.moving, result->metrics[change]};
            return true;
        };
        return lab::Batch<bool>::of(finds.size(), tryOne).run(interrupt, [](bool /*done*/) {});
    }

    bool confirm(std::span<Elite* const> finalists, const Interrupt& interrupt) const override {
        const auto checkOne = [&](std::size_t index, const Interrupt& stop) {
            Elite& find = *finalists[index];
            const std::optional<Confirmation> verdict =
                confirmationOf(withGenome(world(), find.genome), find.descriptors.front(), options(), stop);
            find.score = verdict && !verdict->lasts ? evolution::unfit : find.score;
            return verdict;
        };
        return options().integer(keys::confirmSteps) == 0 ||
               lab::Batch<Confirmation>::of(finalists.size(), checkOne).run(interrupt, [](Confirmation /*verdict*/) {});
    }

    [[nodiscard]] Specimen specimenOf(const Elite& find) const override {
        return {.preset = copyOf(withGenome(world(), find.genome), options().real(keys::maxParticles)),
                .steps = options().integer(keys::steps)};
    }

    [[nodiscard]] QString nameOf(const Elite& find) const override {
        const std::vector<double>& axes = find.descriptors;
        return nameOfTable({.speeds = {axes[0]}, .mixing = axes[1], .moving = axes[3]},
                           world().parameters.integer(particles::keys::species), axes[2]);
    }
};

Subject tableFacts() {
    std::vector<ParameterSpec> options;
    for (ParameterSpec spec : optionTable()) {
        if (!QStringList{"candidates", "mutation", "keep", "variety", "fading", "thorough"}.contains(spec.key)) {
            // An atlas tries and confirms several times as many tables as a screening.
            if (spec.key == u"confirm_steps" || spec.key == u"max_particles") {
                spec.defaultValue = std::get<double>(spec.defaultValue) / 2;
            }
            if (spec.key == u"max_speed") {
                spec.defaultValue = 2.5; // Its axis of speed ends at 3.
            }
            spec.effect = Effect::Restart;
            spec.leads = false;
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
        .usualEvaluations = 1200,
        .usualTournament = 1,
        .explore = exploreBy<TableExploration>};
}

} // namespace

const Subject& tableSubject() {
    static const Subject subject = tableFacts();
    return subject;
}

} // namespace lifebench::search
