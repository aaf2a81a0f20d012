#include "core/formats/lab/search/search_journal.h"

#include "core/formats/lab/journal.h"
#include "core/formats/lab/search/migration_of_searches.h"
#include "core/formats/own/envelope.h"
#include "core/lab/search/atlas.h"
#include "core/lab/search/keys.h"
#include "core/text/json_fields.h"

#include <QJsonDocument>

namespace lifebench {
namespace {

using particles::Traits;
using search::Atlas;
using search::Search;

constexpr std::array<std::pair<const char*, double Traits::*>, 8> storedTraits{{{"gathering", &Traits::gathering},
                                                                                {"crowding", &Traits::crowding},
                                                                                {"mixing", &Traits::mixing},
                                                                                {"body", &Traits::body},
                                                                                {"at_walls", &Traits::atWalls},
                                                                                {"travel", &Traits::travel},
                                                                                {"moving", &Traits::moving},
                                                                                {"lasting", &Traits::lasting}}};

/// In the order of Search::Entry::Kind.
const QStringList& entryKinds() {
    static const QStringList kinds{"batch", "part", "added", "aimed", "tried"};
    return kinds;
}

/// In the order of Method.
const QStringList& methodNames() {
    static const QStringList names{"screening", "variations", "atlas", "control"};
    return names;
}

QJsonArray arrayOf(const std::vector<double>& numbers) {
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

/// Qt writes what is not finite as null.
double storedNumber(const QJsonValue& json) {
    return json.toDouble(std::numeric_limits<double>::quiet_NaN());
}

std::vector<double> storedNumbers(const QJsonValue& array) {
    std::vector<double> numbers;
    for (const auto& each : array.toArray()) {
        numbers.push_back(storedNumber(each));
    }
    return numbers;
}

QJsonObject candidateToJson(const search::Candidate& candidate, const Preset& world) {
    QJsonObject object{{"number", static_cast<qint64>(candidate.number)},
                       {"seed", static_cast<qint64>(candidate.seed)},
                       {"hash", candidate.hash},
                       {"lasts", candidate.lasts ? QJsonValue(*candidate.lasts) : QJsonValue()},
                       {"speeds", arrayOf(candidate.traits.speeds)}};
    if (candidate.lateSpeed) {
        object["late_speed"] = *candidate.lateSpeed;
    }
    for (const auto& [key, trait] : storedTraits) {
        object[key] = candidate.traits.*trait;
    }
    for (std::size_t index = 0; const MetricSpec& metric : world.metrics()) {
        object["metric " + metric.key] = candidate.metrics[index++];
    }
    return object;
}

search::Candidate candidateFromJson(const QJsonObject& object, const search::SearchPlan& plan) {
    search::Candidate candidate{static_cast<std::size_t>(wholeNumberAt(
                                    object, "number", 0, plan.options.integer(search::keys::candidates) - 1)),
                                static_cast<Seed>(object["seed"].toInteger()),
                                {storedNumbers(object["speeds"])},
                                {},
                                object["hash"].toString(),
                                object["lasts"].isBool() ? std::optional(object["lasts"].toBool()) : std::nullopt};
    if (const double late = object["late_speed"].toDouble(-1); late >= 0) {
        candidate.lateSpeed = late;
    }
    for (const auto& [key, trait] : storedTraits) {
        candidate.traits.*trait = storedNumber(object[key]);
    }
    for (const MetricSpec& metric : plan.world.metrics()) {
        candidate.metrics.push_back(storedNumber(object["metric " + metric.key]));
    }
    return candidate;
}

Search::Entry entryFromJson(const QJsonObject& object, const Search& search) {
    const qsizetype kind = entryKinds().indexOf(object["kind"].toString());
    Search::Entry entry{static_cast<Search::Entry::Kind>(kind), object["evaluations"].toInteger()};
    requireSoundState(kind >= 0 && search.plan().hasGrid() != (entry.kind == Search::Entry::Kind::Tried));
    if (entry.kind == Search::Entry::Kind::Tried) {
        entry.candidate = candidateFromJson(object["candidate"].toObject(), search.plan());
        return entry;
    }
    requireSoundState(entry.evaluations >= search.evaluations());
    const search::AtlasPlan plan{search.plan()};
    if (const QJsonArray aim = object["aim"].toArray(); !aim.isEmpty()) {
        entry.aim = QRect(aim[0].toInt(), aim[1].toInt(), aim[2].toInt(), aim[3].toInt());
    }
    for (const auto& stored : object["finds"].toArray()) {
        const QJsonObject fields = stored.toObject();
        search::Elite find;
        find.id = fields["id"].toInteger();
        find.genome = fields["genome"];
        find.score = fields["fitness"].toDouble();
        for (const auto& value : fields["descriptors"].toArray()) {
            find.descriptors.push_back(value.toDouble());
        }
        requireSoundState(find.descriptors.size() == plan.subject().axes.size());
        plan.problem()->checkGenome(find.genome);
        entry.finds.push_back(std::make_shared<const search::Elite>(std::move(find)));
    }
    return entry;
}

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

/// The count of evaluations at which `entry` began, where what came just before it is lost.
std::int64_t startOf(const Search::Entry& entry, const Atlas& atlas) {
    using Kind = Search::Entry::Kind;
    const auto batch = static_cast<std::int64_t>(atlas.plan().subject().batch);
    if (entry.kind != Kind::PartOfBatch) {
        return entry.evaluations - (entry.kind == Kind::Batch ? batch : entry.kind == Kind::Added ? 1 : 0);
    }
    const auto settled = std::find_if(atlas.log().rbegin(), atlas.log().rend(),
                                      [](const Search::Entry& each) { return each.kind != Kind::PartOfBatch; });
    const std::int64_t before = settled != atlas.log().rend() ? settled->evaluations : 0;
    return before + (entry.evaluations - 1 - before) / batch * batch;
}

/// Fills the gap before `next`, with no more batches than the damaged lines had room for.
void breedUpTo(const Search::Entry& next, qsizetype lostBytes, Atlas& atlas) {
    constexpr qsizetype shortestLine = 50;
    const std::int64_t start = startOf(next, atlas);
    for (; lostBytes > 0 && atlas.standing().evaluations < start; lostBytes -= shortestLine) {
        Search::Entry batch = atlas.nextBatch(start, {}).value();
        if (next.kind == Search::Entry::Kind::Batch) {
            batch.kind = next.kind; // Even a part is settled, since the next batch began after it.
        }
        atlas.record(std::move(batch));
    }
}

} // namespace

QByteArray searchJournalLine(const search::SearchPlan& plan, const Search::Entry& entry) {
    QJsonArray finds;
    for (const Atlas::ElitePtr& find : entry.finds) {
        finds << QJsonObject{{"id", qint64{find->id}},
                             {"genome", find->genome},
                             {"fitness", find->score},
                             {"descriptors", arrayOf(find->descriptors)}};
    }
    QJsonObject object{{"kind", entryKinds()[static_cast<qsizetype>(entry.kind)]},
                       {"evaluations", qint64{entry.evaluations}},
                       {"finds", finds}};
    if (entry.aim) {
        object["aim"] = QJsonArray{entry.aim->x(), entry.aim->y(), entry.aim->width(), entry.aim->height()};
    }
    if (entry.candidate) {
        object["candidate"] = candidateToJson(*entry.candidate, plan.world);
    }
    return sealedLine(object);
}

QByteArray searchJournal(const Search& search) {
    const search::SearchPlan& plan = search.plan();
    QJsonObject options = optionsToJson(plan.optionSpecs(), plan.options);
    options.remove("evaluations"); // The budget is no part of what an atlas is.
    QJsonObject world = presetToJson(plan.world, QStringLiteral("preset"));
    world.remove("lesson");
    QByteArray journal = sealedLine({{"world", world},
                                     {"options", options},
                                     {"method", methodNames()[static_cast<qsizetype>(plan.method)]},
                                     {"engine", plan.engine}});
    for (const Search::Entry& entry : search.entries()) {
        journal += searchJournalLine(plan, entry);
    }
    return journal;
}

std::shared_ptr<Search> searchFromJournal(const QByteArray& journal, JournalDamage* damage) {
    const QByteArrayList lines = journal.split('\n');
    const auto objectAt = [&](qsizetype line) { return QJsonDocument::fromJson(unsealedLine(lines[line])).object(); };
    const QJsonObject head = withOptionsOfItsTime(migratedSearchHead(objectAt(0)));
    const qsizetype method = methodNames().indexOf(head["method"].toString());
    requireSoundState(method >= 0);
    search::SearchPlan plan{
        presetFromJson(head["world"].toObject()), {}, static_cast<search::Method>(method), head["engine"].toInt()};
    plan.options = optionsFromJson(plan.optionSpecs(), head["options"].toObject());
    std::shared_ptr<Search> search = Search::of(plan);
    qsizetype lostBytes = 0;
    for (qsizetype line = 1; line < lines.size(); ++line) {
        const QJsonObject object = objectAt(line);
        if (object.isEmpty()) {
            lostBytes += lines[line].size();
            if (damage != nullptr) {
                damage->add(line + 1 < lines.size() ? lines[line] + '\n' : lines[line]);
            }
            continue;
        }
        const Search::Entry entry = entryFromJson(object, *search);
        if (const qsizetype lost = std::exchange(lostBytes, 0);
            lost > 0 && plan.hasGrid() && plan.engine == engineRevision) {
            breedUpTo(entry, lost, static_cast<Atlas&>(*search));
        }
        search->record(entry);
    }
    return search;
}

} // namespace lifebench
