#include "core/formats/lab/atlas_journal.h"

#include "core/formats/lab/journal.h"
#include "core/formats/own/envelope.h"

#include <QJsonDocument>

namespace lifebench {
namespace {

using screening::Atlas;

/// In the order of Atlas::Entry::Kind.
const QStringList& entryKinds() {
    static const QStringList kinds{"batch", "part", "added", "aimed"};
    return kinds;
}

Atlas::Entry entryFromJson(const QJsonObject& object, const Atlas& atlas) {
    const screening::AtlasPlan& plan = atlas.plan();
    const qsizetype kind = entryKinds().indexOf(object["kind"].toString());
    Atlas::Entry entry{static_cast<Atlas::Entry::Kind>(kind), object["evaluations"].toInteger()};
    requireSoundState(kind >= 0 && entry.evaluations >= atlas.standing().evaluations);
    if (const QJsonArray aim = object["aim"].toArray(); !aim.isEmpty()) {
        entry.aim = QRect(aim[0].toInt(), aim[1].toInt(), aim[2].toInt(), aim[3].toInt());
    }
    for (const auto& stored : object["finds"].toArray()) {
        const QJsonObject fields = stored.toObject();
        screening::Find find;
        find.id = fields["id"].toInteger();
        find.genome = fields["genome"];
        find.score = fields["fitness"].toDouble();
        for (const auto& value : fields["descriptors"].toArray()) {
            find.descriptors.push_back(value.toDouble());
        }
        requireSoundState(find.descriptors.size() == plan.subject().facts().axes.size());
        plan.subject().checkGenome(plan.world, find.genome);
        entry.finds.push_back(std::make_shared<const screening::Find>(std::move(find)));
    }
    return entry;
}

} // namespace

QJsonObject optionsToJson(const ParameterTable& table, const Parameters& options) {
    QJsonObject object;
    for (const ParameterSpec& spec : table) {
        object[spec.key] = valueToJson(options.value(spec.key));
    }
    return object;
}

Parameters optionsFromJson(const ParameterTable& table, const QJsonObject& object) {
    Parameters options = table.defaults();
    for (const Change& change : changesFromJson(table, object)) {
        options.set(change.key, change.value);
    }
    return options;
}

QByteArray atlasJournalLine(const Atlas::Entry& entry) {
    QJsonArray finds;
    for (const Atlas::FindPtr& find : entry.finds) {
        QJsonArray descriptors;
        std::ranges::copy(find->descriptors, std::back_inserter(descriptors));
        finds << QJsonObject{
            {"id", qint64{find->id}}, {"genome", find->genome}, {"fitness", find->score}, {"descriptors", descriptors}};
    }
    QJsonObject object{{"kind", entryKinds()[static_cast<qsizetype>(entry.kind)]},
                       {"evaluations", qint64{entry.evaluations}},
                       {"finds", finds}};
    if (entry.aim) {
        object["aim"] = QJsonArray{entry.aim->x(), entry.aim->y(), entry.aim->width(), entry.aim->height()};
    }
    return sealedLine(object);
}

QByteArray atlasJournal(const Atlas& atlas) {
    const screening::AtlasPlan& plan = atlas.plan();
    QJsonObject options = optionsToJson(screening::atlasOptionTable(*plan.world.model), plan.options);
    options.remove("evaluations"); // The budget is no part of what the atlas is.
    QByteArray journal = sealedLine({{"world", presetToJson(plan.world, QStringLiteral("preset"))},
                                     {"options", options},
                                     {"random", plan.isControl},
                                     {"engine", engineRevision}});
    for (const Atlas::Entry& entry : atlas.log()) {
        journal += atlasJournalLine(entry);
    }
    return journal;
}

Atlas atlasFromJournal(const QByteArray& journal) {
    const QByteArrayList lines = journal.split('\n');
    const auto objectAt = [&](qsizetype line) { return QJsonDocument::fromJson(unsealedLine(lines[line])).object(); };
    const QJsonObject head = objectAt(0);
    requireSoundState(head.contains("world"));
    const Preset world = presetFromJson(head["world"].toObject());
    const screening::AtlasPlan plan{
        world, optionsFromJson(screening::atlasOptionTable(*world.model), head["options"].toObject()),
        head["random"].toBool()};
    plan.check();
    Atlas atlas(plan);
    for (qsizetype line = 1; line < lines.size(); ++line) {
        const QJsonObject entry = objectAt(line);
        if (entry.isEmpty()) {
            break;
        }
        atlas.record(entryFromJson(entry, atlas));
    }
    return atlas;
}

} // namespace lifebench
