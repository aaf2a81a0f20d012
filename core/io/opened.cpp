#include "core/io/opened.h"

#include "core/base/spelling.h"
#include "core/io/built_ins.h"
#include "core/io/envelope.h"
#include "core/io/files.h"
#include "core/io/json_text.h"
#include "core/io/lab/experiment_file.h"
#include "core/io/peers/hunar.h"
#include "core/io/run_file.h"
#include "core/io/text_decoding.h"
#include "core/particles/particle_model.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lifebench {
namespace {

Opened openRun(const QJsonObject& file) {
    RunRecord record = runFromJson(file);
    Opened opened{atPlace("events", [&] { return record.current(); })};
    // Restoring it once shows a bad state now, while the open document is still untouched.
    const Run restored(record);
    if (record.engine != engineRevision) {
        opened.notices
            << Core::tr(
                   "This run was started by engine revision %1, and this is revision %2. It goes on from its saved state, but a replay may differ.")
                   .arg(record.engine)
                   .arg(engineRevision);
    }
    opened.run = std::move(record);
    return opened;
}

Opened openJson(const QJsonObject& file, std::optional<Seed> seed) {
    const QString kind = envelopeKind(file);
    if (kind == u"run") {
        return openRun(file);
    }
    if (kind == u"genomes") {
        Opened opened{.preset = presetFromJson(file, {"genomes"}, seed), .genomes = arrayAt(file, "genomes")};
        std::ignore = opened.preset.model->replacementByGenomes(opened.genomes);
        return opened;
    }
    if (kind == u"experiment") {
        const lab::Experiment experiment = experimentFromJson(file, seed);
        return {.preset = experiment.preset, .experiment = experiment};
    }
    if (kind != u"preset") {
        throw InputError(
            Core::tr("its kind is \"%1\", but the kinds are preset, run, genomes and experiment").arg(excerpt(kind)));
    }
    return {presetFromJson(file, {}, seed)};
}

Opened openText(const QString& text, std::optional<Seed> seed) {
    static const QRegularExpression jsonStart(R"(\A\s*\{\s*[^\s{\d+.-])");
    if (QStringView(text).trimmed().isEmpty()) {
        throw InputError(Core::tr("it is empty"));
    }
    if (jsonStart.match(text.left(4096)).hasMatch() || text.left(4096).contains("\"format\":")) {
        return openJson(parseJsonObject(text), seed);
    }
    if (const std::optional<NumberList> numbers = hunarNumbers(text)) {
        return importHunar(*numbers, seed.value_or(defaultSeed));
    }
    const TextMatrix table = matrixFromText(text);
    return {.preset = withRuleTable(Preset::of(particles::model(), {}, seed.value_or(defaultSeed)), table),
            .ruleTable = table};
}

} // namespace

Opened openPreset(const QString& nameOrPath, std::optional<Seed> seed) {
    return atPlace(nameOrPath, [&] {
        const QFileInfo file(nameOrPath);
        if (builtInNames().contains(nameOrPath) && !file.isFile()) {
            return Opened{builtInPreset(nameOrPath, seed)};
        }
        if (!file.exists()) {
            throw InputError(nameOrPath.contains(u'/') || nameOrPath.contains(u'.')
                                 ? Core::tr("there is no such file")
                                 : Core::tr("there is no such file or built-in preset; the nearest built-in is \"%1\"")
                                       .arg(nearestWord(nameOrPath, builtInNames())));
        }
        if (const QString inside = nameOrPath + "/experiment.json"; file.isDir() && QFileInfo::exists(inside)) {
            return openBytes(readFile(inside), file.fileName(), seed);
        }
        return openBytes(readFile(nameOrPath), file.completeBaseName(), seed);
    });
}

Opened openBytes(const QByteArray& bytes, const QString& name, std::optional<Seed> seed) {
    Opened opened = openText(decodeText(bytes), seed);
    if (opened.preset.name.isEmpty()) {
        opened.preset.name = name;
    }
    return opened;
}

Preset withRuleTable(Preset preset, const TextMatrix& table) {
    if (!preset.model->info().parameters.contains("rules")) {
        throw InputError(Core::tr("the model \"%1\" has no rule table").arg(preset.model->info().id));
    }
    requireSquare(table.numbers);
    preset.change({{"rules", table.numbers}});
    if (!table.names.isEmpty()) {
        preset.view.set("species_names", table.names);
    }
    return preset;
}

} // namespace lifebench
