#include "core/evolution/keys.h"
#include "core/lab/search/find_names.h"
#include "core/lab/search/keys.h"
#include "core/lab/search/subject.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome/genome_json.h"
#include "core/models/creatures/genome/variation.h"
#include "core/models/creatures/trial/batch.h"
#include "core/models/creatures/trial/goal.h"
#include "core/models/creatures/trial/keys.h"

namespace lifebench::search {
namespace {

using creatures::Genome;

Genome bodyOf(const Elite& find) {
    return creatures::draftFromJson(find.genome.toObject());
}

class BodyExploration final : public Exploration {
public:
    BodyExploration(const AtlasPlan& plan, ScoreToBeat toBeat) : Exploration(plan, std::move(toBeat)) {
        if (creatures::hasObjectives(world().parameters)) {
            throw InputError(Core::tr(
                "an atlas keeps the fittest body in each cell, so it needs one goal; clear objectives, and give the goal as fitness"));
        }
    }

    /// It follows from the goal alone, so that it is the same for an atlas and its control.
    [[nodiscard]] double qdOffset() const override {
        const double worst =
            creatures::Goal(world().parameters.text(creatures::keys::fitness)).usualWorst().value_or(0);
        return options().realIfSet(keys::qdOffset).value_or(std::max(0.0, -worst));
    }

    /// Bodies from two cells have little in common, so most children have one parent.
    [[nodiscard]] double crossoverRate() const override {
        return world().parameters.flag(evolution::keys::crossover)
                   ? 0.3 * world().parameters.real(evolution::keys::crossoverRate)
                   : 0;
    }

    [[nodiscard]] QJsonArray genomesIn(const Preset& /*preset*/, const QJsonArray& genomes) const override {
        return genomes;
    }

    [[nodiscard]] Elite founder(Random& random) const override {
        return Elite::of(genomeToJson(options().flag(keys::wholeRanges) ? creatures::genomeFromWholeRanges(random)
                                                                        : creatures::randomGenome(random)));
    }

    [[nodiscard]] Elite child(const Elite& first, const Elite* second, Random& random) const override {
        const Genome crossed = second != nullptr ? crossover(bodyOf(first), bodyOf(*second), random) : bodyOf(first);
        return Elite::of(genomeToJson(mutated(
            crossed, options().real(keys::mutationScale) * world().parameters.real(evolution::keys::mutationRate),
            random)));
    }

    void checkGenome(const QJsonValue& genome) const override { std::ignore = creatures::genomesFromJson({genome}); }

    bool measure(std::span<Elite> finds, const Interrupt& interrupt) const override {
        std::vector<Genome> bodies(finds.size());
        std::ranges::transform(finds, bodies.begin(), bodyOf);
        const std::vector<creatures::Score> scores =
            scoreAll(bodies, creatures::Conditions::from(world().parameters), interrupt, true);
        for (std::size_t index = 0; index < scores.size(); ++index) {
            constexpr double leastDistance = 0.01;
            const creatures::Gait gait = scores[index].gait.value_or(creatures::Gait());
            finds[index].score = scores[index].fitness();
            finds[index].descriptors = {gait.airborne(),
                                        gait.height,
                                        gait.tally.work / std::max(std::abs(scores[index].distance), leastDistance),
                                        bodies[index].period,
                                        static_cast<double>(bodies[index].joints.size()),
                                        std::abs(gait.turns)};
        }
        return scores.size() == finds.size();
    }

    [[nodiscard]] Specimen specimenOf(const Elite& find) const override {
        return {.preset = world(), .genomes = {find.genome}};
    }

    [[nodiscard]] QString nameOf(const Elite& find) const override {
        const std::vector<double>& axes = find.descriptors;
        return nameOfBody({.height = axes[1],
                           .airtime = axes[0],
                           .turns = axes[5],
                           .joints = axes[4],
                           .inWater = world().parameters.choice("environment") == u"water"});
    }
};

Subject bodyFacts() {
    return {
        .model = &creatures::model(),
        .axes = {{"airtime", {QT_TRANSLATE_NOOP("Label", "Share of time in the air")}, {}, 0, 0.72},
                 {"height", {QT_TRANSLATE_NOOP("Label", "Mean height")}, {QT_TRANSLATE_NOOP("Label", "m")}, 0, 0.96},
                 {"work_per_metre",
                  {QT_TRANSLATE_NOOP("Label", "Work per metre")},
                  {QT_TRANSLATE_NOOP("Label", "J/m")},
                  20,
                  5000,
                  true},
                 {"period",
                  {QT_TRANSLATE_NOOP("Label", "Period")},
                  {QT_TRANSLATE_NOOP("Label", "s")},
                  creatures::periodRange.low,
                  creatures::periodRange.high},
                 {"joints",
                  {QT_TRANSLATE_NOOP("Label", "Joints")},
                  {},
                  creatures::minJoints - 0.5,
                  creatures::maxJoints + 0.5},
                 {"turning", {QT_TRANSLATE_NOOP("Label", "Turns")}, {}, 0, 6}},
        .options =
            {{.key = keys::wholeRanges,
              .label = {QT_TRANSLATE_NOOP("Label", "Search whole ranges")},
              .help = {QT_TRANSLATE_NOOP("Label", "Whether random bodies have each gene from its whole range.")},
              .type = ValueType::Boolean,
              .defaultValue = true,
              .effect = Effect::Restart},
             {.key = keys::mutationScale,
              .label = {QT_TRANSLATE_NOOP("Label", "Mutation scale")},
              .help = {QT_TRANSLATE_NOOP(
                  "Label",
                  "Multiplies the mutation rate. The grid keeps the bodies varied, so small steps do better.")},
              .maximum = 10,
              .defaultValue = 0.6,
              .effect = Effect::Restart},
             {.key = keys::qdOffset,
              .label = {QT_TRANSLATE_NOOP("Label", "Offset of the QD score")},
              .help = {QT_TRANSLATE_NOOP(
                  "Label",
                  "What the QD score adds to each cell's fitness. If it is unset, it lifts the worst usual value of the goal to 0.")},
              .minimum = -1e100,
              .maximum = 1e100,
              .effect = Effect::Restart}},
        .fitness = {QT_TRANSLATE_NOOP("Label", "Fitness")},
        .batch = 100,
        .usualEvaluations = 5000,
        .usualTournament = 3,
        .explore = exploreBy<BodyExploration>};
}

} // namespace

const Subject& bodySubject() {
    static const Subject subject = bodyFacts();
    return subject;
}

} // namespace lifebench::search
