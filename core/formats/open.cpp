#include "core/formats/open.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/experiment_file.h"
#include "core/formats/own/run_file.h"
#include "core/formats/peers/code_parade.h"
#include "core/formats/peers/hunar.h"
#include "core/formats/peers/hunar_link.h"
#include "core/formats/peers/sandbox_science.h"
#include "core/formats/peers/tom_mohr.h"
#include "core/formats/peers/zip_archive.h"
#include "core/formats/tables/cities.h"
#include "core/formats/tables/matrix_json.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle_model.h"
#include "core/support/files.h"
#include "core/text/json_text.h"
#include "core/text/spelling.h"
#include "core/text/text_decoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lifebench {
namespace {

Opened openRun(const QJsonObject& file, const BlobReader& blobs) {
    RunRecord record = runFromJson(file, blobs);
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
    if (settingsWereEdited(file)) {
        opened.notices << Core::tr(
            "The settings or events of this run were changed outside Lifebench. Its state and history were not made with them, so a replay may differ.");
    }
    opened.run = std::move(record);
    return opened;
}

Opened openRuleTable(const TextMatrix& table, Seed seed, const QString& notice) {
    return {.preset = withRuleTable(Preset::of(particles::model(), {}, seed), table),
            .ruleTable = table,
            .notices = {notice}};
}

Opened openJson(const QJsonObject& file, const BlobReader& blobs, std::optional<Seed> seed) {
    if (isSandboxScience(file)) {
        return importSandboxScience(file, seed.value_or(defaultSeed));
    }
    // A preset that only lacks its "format" must not lose its other settings unnoticed.
    if (!file.contains("format") && !file.contains("model") && !file.contains("genomes")) {
        if (const std::optional<TextMatrix> table = matrixInJson(file)) {
            return openRuleTable(
                *table, seed.value_or(defaultSeed),
                Core::tr(
                    "Only the rules were taken from this other program's file, so the default world and physics were assumed."));
        }
    }
    const QString kind = envelopeKind(file);
    if (kind == u"run") {
        return openRun(file, blobs);
    }
    if (kind == u"genomes") {
        Opened opened{.preset = presetFromJson(file, {"genomes", "runs"}, seed), .genomes = arrayAt(file, "genomes")};
        std::ignore = opened.preset.model->info().replacementByGenomes(opened.genomes);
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

bool beginsLikeJson(const QString& text) {
    static const QRegularExpression start(R"(\A\s*\{\s*([^\s{\d+.-]|\z))");
    const QString head = text.left(4096);
    return start.match(head).hasMatch() || head.contains("\"format\":") || head.contains("\"matrices\":");
}

/// A saved run or a genome file. One of these comes early, in whichever order the keys were written.
bool mayBeLarge(const QString& text) {
    static const QRegularExpression sign(R"re("kind"\s*:\s*"run"|"(engine|events|state|genomes)"\s*:)re");
    return sign.match(text.left(mebibyte / 16)).hasMatch();
}

qint64 limitByKind(const QByteArray& head) {
    if (isZip(head)) {
        return maxZipBytes;
    }
    const QString text = decodeText(head);
    if (!beginsLikeJson(text)) {
        return 4 * mebibyte;
    }
    return mayBeLarge(text) ? maxFileBytes : 64 * mebibyte;
}

Opened openText(QByteArray bytes, std::optional<Seed> seed) {
    BlobReader blobs;
    const QString text = decodeText(blobs.takeFrom(bytes));
    bytes.clear();
    if (QStringView(text).trimmed().isEmpty()) {
        throw InputError(Core::tr("it is empty"));
    }
    if (beginsLikeJson(text)) {
        return openJson(parseJsonObject(text, usualJsonValues * (mayBeLarge(text) ? 20 : 1)), blobs, seed);
    }
    if (isTsplib(text)) {
        QStringList notices;
        const Cities cities = citiesFromText(text, notices);
        Preset preset = withCities(builtInPreset("problems-tsp", seed), cities);
        preset.name = preset.notes = QString();
        return {.preset = preset, .notices = notices, .imported = true};
    }
    if (isCodeParade(text)) {
        return importCodeParade(text, seed.value_or(defaultSeed));
    }
    if (isHunarLink(text)) {
        return importHunarLink(text, seed.value_or(defaultSeed));
    }
    if (const std::optional<NumberList> numbers = hunarNumbers(text)) {
        return importHunar(*numbers, seed.value_or(defaultSeed));
    }
    const ParameterSpec& rules = particles::model().info().parameters.at(particles::keys::rules);
    return openRuleTable(
        matrixFromText(text, std::pair(rules.minimum, rules.maximum)), seed.value_or(defaultSeed),
        isTomMohrClipboard(text)
            ? Core::tr(
                  "This looks like a table copied from tom-mohr's program. It holds the rules alone, so the default world and physics were assumed; open a save to have that program's.")
            : Core::tr("A rule table holds the rules alone, so the default world and physics were assumed."));
}

/// For a name that no file has.
Opened openByName(const QString& name, std::optional<Seed> seed) {
    if (builtInNames().contains(name.toLower())) {
        return {builtInPreset(name.toLower(), seed)};
    }
    if (isHunarLink(name)) {
        return importHunarLink(name, seed.value_or(defaultSeed));
    }
    if (name.contains(u"://")) {
        throw InputError(Core::tr("Lifebench downloads nothing; save the file first, and open that"));
    }
    throw InputError(name.contains(u'/') || name.contains(u'.')
                         ? Core::tr("there is no such file")
                         : Core::tr("there is no such file or built-in preset; the nearest built-in is \"%1\"")
                               .arg(nearestWord(name, builtInNames())));
}

} // namespace

Opened openPreset(const QString& nameOrPath, std::optional<Seed> seed) {
    return atPlace(nameOrPath, [&] {
        const QFileInfo file(nameOrPath);
        if (!file.exists() || (builtInNames().contains(nameOrPath) && !file.isFile())) {
            return openByName(nameOrPath, seed);
        }
        if (const QString inside = nameOrPath + "/experiment.json"; file.isDir() && QFileInfo::exists(inside)) {
            return openBytes(readFile(inside, limitByKind), file.fileName(), seed);
        }
        return openBytes(readFile(nameOrPath, limitByKind), file.completeBaseName(), seed);
    });
}

Opened openBytes(QByteArray bytes, const QString& name, std::optional<Seed> seed) {
    Opened opened = isZip(bytes) ? importTomMohr(bytes, seed.value_or(defaultSeed)) : openText(std::move(bytes), seed);
    if (opened.preset.name.isEmpty()) {
        opened.preset.name = name;
    }
    if (opened.imported && opened.run) {
        opened.run->start.name = opened.preset.name;
    }
    return opened;
}

TextMatrix readRuleTable(const QString& path) {
    const Opened opened = openBytes(readFile(path, limitByKind), {});
    if (opened.ruleTable) {
        return *opened.ruleTable;
    }
    if (opened.isPart() || !opened.preset.model->info().parameters.contains(particles::keys::rules)) {
        throw InputError(Core::tr("it holds no table of numbers"));
    }
    return {opened.preset.parameters.table(particles::keys::rules),
            opened.preset.view.texts(particles::keys::speciesNames)};
}

} // namespace lifebench
