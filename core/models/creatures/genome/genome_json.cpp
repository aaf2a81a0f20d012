#include "core/models/creatures/genome/genome_json.h"

#include "core/models/creatures/genome/genes.h"
#include "core/models/creatures/genome/validity.h"
#include "core/support/error.h"
#include "core/text/json_fields.h"

namespace lifebench::creatures {
namespace {

template <typename Part, typename Genes> QJsonObject partToJson(const Part& part, const Genes& genes) {
    QJsonObject object;
    for (const Gene<Part>& gene : genes) {
        object[gene.key] = part.*gene.member;
    }
    return object;
}

template <typename Part, std::size_t Count>
Part partFromJson(const QJsonObject& object, const std::array<Gene<Part>, Count>& genes, QStringList keys) {
    for (const Gene<Part>& gene : genes) {
        keys << gene.key;
    }
    requireKnownKeys(object, keys);
    Part part;
    for (const Gene<Part>& gene : genes) {
        part.*gene.member = numberAt(object, gene.key);
        gene.spec().checkNumber(part.*gene.member, gene.key);
    }
    return part;
}

Muscle muscleFromJson(const QJsonObject& object) {
    auto muscle = partFromJson(object, muscleGenes, {"a", "b"});
    muscle.a = static_cast<std::size_t>(wholeNumberAt(object, "a", 0, 1'000'000));
    muscle.b = static_cast<std::size_t>(wholeNumberAt(object, "b", 0, 1'000'000));
    return muscle;
}

} // namespace

QJsonObject genomeToJson(const Genome& genome) {
    QJsonArray joints;
    for (const Joint& joint : genome.joints) {
        joints.append(partToJson(joint, jointGenes));
    }
    QJsonArray muscles;
    for (const Muscle& muscle : genome.muscles) {
        QJsonObject object = partToJson(muscle, muscleGenes);
        object["a"] = static_cast<int>(muscle.a);
        object["b"] = static_cast<int>(muscle.b);
        muscles.append(object);
    }
    return {{"period", genome.period}, {"joints", joints}, {"muscles", muscles}};
}

Genome draftFromJson(const QJsonObject& object) {
    auto genome = partFromJson(object, std::array{periodGene}, {"name", "joints", "muscles"});
    const QJsonArray joints = arrayAt(object, "joints");
    if (static_cast<std::size_t>(joints.size()) > maxJoints) {
        throw InputError(Flaw{Flaw::Rule::JointCount}.message());
    }
    for (const auto& entry : joints) {
        genome.joints.push_back(atPlace(Core::tr("joint %1").arg(genome.joints.size()),
                                        [&] { return partFromJson(entry.toObject(), jointGenes, {}); }));
    }
    for (const auto& entry : arrayAt(object, "muscles")) {
        const std::size_t index = genome.muscles.size();
        const Muscle muscle =
            atPlace(Core::tr("muscle %1").arg(index), [&] { return muscleFromJson(entry.toObject()); });
        if (std::max(muscle.a, muscle.b) >= genome.joints.size()) {
            throw InputError(Flaw{Flaw::Rule::MissingJoint, {std::max(muscle.a, muscle.b)}, {index}}.message());
        }
        genome.muscles.push_back(muscle);
    }
    return genome;
}

std::vector<Genome> genomesFromJson(const QJsonArray& entries) {
    if (entries.isEmpty()) {
        throw InputError(Core::tr("it holds no genomes"));
    }
    std::vector<Genome> genomes;
    for (const auto& entry : entries) {
        atPlace(Core::tr("body %1").arg(genomes.size()), [&] {
            genomes.push_back(draftFromJson(entry.toObject()));
            if (const std::optional<Flaw> flaw = findFlaw(genomes.back())) {
                throw InputError(flaw->message());
            }
        });
    }
    return genomes;
}

} // namespace lifebench::creatures
