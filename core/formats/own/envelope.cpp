#include "core/formats/own/envelope.h"

#include "core/formats/own/lesson_json.h"
#include "core/models/models.h"
#include "core/support/error.h"
#include "core/text/json_text.h"

#include <limits>

namespace lifebench {
namespace {

const QStringList& sharedKeys() {
    static const QStringList keys{"format", "version", "kind",       "model", "name",
                                  "notes",  "seed",    "parameters", "view",  "lesson"};
    return keys;
}

QJsonObject toJson(const ParameterTable& table, const Parameters& values) {
    QJsonObject object;
    for (const ParameterSpec& spec : table) {
        object[spec.key] = valueToJson(values.value(spec.key));
    }
    return object;
}

} // namespace

QString envelopeKind(const QJsonObject& file) {
    if (file["format"].toString().compare(u"lifebench", Qt::CaseInsensitive) != 0) {
        throw InputError(Core::tr("it is JSON, but lacks \"format\": \"lifebench\""));
    }
    const qint64 version = wholeNumberAt(file, "version", 1, std::numeric_limits<int>::max());
    if (version > formatVersion) {
        throw InputError(Core::tr("it has format version %1, from a newer Lifebench; this one reads up to version %2")
                             .arg(version)
                             .arg(formatVersion));
    }
    if (file.contains("kind")) {
        return textAt(file, "kind").toLower();
    }
    for (const auto& [key, kind] : {std::pair("state", "run"), std::pair("genomes", "genomes"),
                                    std::pair("arms", "experiment"), std::pair("vary", "experiment")}) {
        if (file.contains(key)) {
            return kind;
        }
    }
    return QStringLiteral("preset");
}

Preset presetFromJson(const QJsonObject& stored, const QStringList& extraKeys, std::optional<Seed> seed) {
    const QJsonObject file = migrated(stored);
    requireKnownKeys(file, sharedKeys() + extraKeys);
    if (!file.contains("model")) {
        throw InputError(Core::tr("\"model\" is missing"));
    }
    const Model& model = modelNamed(textAt(file, "model"));
    const Seed ownSeed =
        file.contains("seed") ? static_cast<Seed>(wholeNumberAt(file, "seed", 0, maxSeed)) : defaultSeed;
    const QJsonObject parameters = objectAt(file, "parameters");
    Preset preset = atPlace("parameters", [&] {
        return Preset::of(model, changesFromJson(model.info().parameters, parameters), seed.value_or(ownSeed));
    });
    preset.name = textAt(file, "name");
    preset.notes = textAt(file, "notes");
    const QJsonObject view = objectAt(file, "view");
    for (const Change& change : atPlace("view", [&] { return changesFromJson(model.info().view, view); })) {
        preset.view.set(change.key, change.value);
    }
    if (file.contains("lesson")) {
        const QJsonObject lesson = objectAt(file, "lesson");
        preset.lesson = SharedLesson(atPlace("lesson", [&] { return lessonFromJson(lesson, preset); }));
    }
    return preset;
}

QJsonObject presetToJson(const Preset& preset, const QString& kind) {
    const ModelInfo& model = preset.model->info();
    QJsonObject file{{"format", "lifebench"},
                     {"version", formatVersion},
                     {"kind", kind},
                     {"model", model.id},
                     {"name", preset.name},
                     {"notes", preset.notes},
                     {"seed", static_cast<qint64>(preset.seed)},
                     {"parameters", toJson(model.parameters, preset.parameters)},
                     {"view", toJson(model.view, preset.view)}};
    if (preset.lesson && (kind == u"preset" || kind == u"run")) {
        file["lesson"] = lessonToJson(preset);
    }
    return file;
}

QByteArray genomesFile(const Preset& preset, const QJsonArray& genomes) {
    QJsonObject file = presetToJson(preset, QStringLiteral("genomes"));
    file.remove("view");
    file["genomes"] = genomes;
    return formatEnvelope(file, *preset.model);
}

QByteArray formatEnvelope(const QJsonObject& file, const Model& model) {
    return formatJson(file, sharedKeys() + model.info().parameters.keys() + model.info().view.keys() +
                                QStringList{"engine", "step"} + lessonStepKeys());
}

} // namespace lifebench
