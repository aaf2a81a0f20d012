#include "core/lab/screening/subject.h"
#include "core/models/creatures/batch.h"
#include "core/models/creatures/creature_model.h"
#include "core/models/creatures/genome_json.h"
#include "core/models/creatures/variation.h"

namespace lifebench::screening {
namespace {

using creatures::Genome;

Subject::Facts bodyFacts() {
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
        .options = {},
        .fitness = {QT_TRANSLATE_NOOP("Label", "Fitness")},
        .batch = 100,
        .crossoverRate = 0.3,
        .usualEvaluations = 5000};
}

Genome bodyOf(const Find& find) {
    return creatures::draftFromJson(find.genome.toObject());
}

class BodySubject final : public Subject {
public:
    BodySubject() : Subject(bodyFacts()) {}

    [[nodiscard]] QJsonValue randomGenome(const Preset& /*world*/, Random& random) const override {
        return genomeToJson(creatures::randomGenome(random));
    }

    [[nodiscard]] QJsonValue child(const Preset& world, const Find& first, const Find* second,
                                   Random& random) const override {
        const Genome crossed = second != nullptr ? crossover(bodyOf(first), bodyOf(*second), random) : bodyOf(first);
        return genomeToJson(mutated(crossed, world.parameters.real("mutation_rate"), random));
    }

    void checkGenome(const Preset& /*world*/, const QJsonValue& genome) const override {
        std::ignore = creatures::genomesFromJson({genome});
    }

    bool score(const Preset& world, const Parameters& /*options*/, std::span<Find> finds,
               const Interrupt& interrupt) const override {
        std::vector<Genome> bodies(finds.size());
        std::ranges::transform(finds, bodies.begin(), bodyOf);
        const std::vector<creatures::Score> scores =
            scoreAll(bodies, creatures::Conditions::from(world.parameters), interrupt, true);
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

    [[nodiscard]] Specimen specimenOf(const Preset& world, const Parameters& /*options*/,
                                      const Find& find) const override {
        return {.preset = world, .genomes = {find.genome}};
    }
};

} // namespace

const Subject& bodySubject() {
    static const BodySubject subject;
    return subject;
}

} // namespace lifebench::screening
