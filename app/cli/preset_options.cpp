#include "app/cli/preset_options.h"

#include "app/cli/verbs.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/parallel.h"

#include <QFileInfo>

namespace lifebench {

std::vector<Option> withPresetOptions(const std::vector<Option>& own) {
    std::vector<Option> options{
        {"PRESET", {}, Cli::tr("A built-in's name, or any file that Lifebench opens"), Option::Takes::Required},
        {"--seed", "N", Cli::tr("Replaces the preset's seed")},
        {"--set", "KEY=VALUE", Cli::tr("Changes a parameter, or a cell such as rules[0][1]; may be repeated"),
         Option::Takes::Many},
        {"--matrix", "FILE", Cli::tr("Loads a rule table, and sets the number of species from it")},
        {"--sandbox-engine", "NAME", Cli::tr("The engine that a Sandbox Science preset was made with: cpu or gpu")},
        {"--threads", "N", Cli::tr("How many threads to use; all cores by default. It never changes a result")},
    };
    options.insert(options.end(), own.begin(), own.end());
    return options;
}

Changes settingsFrom(const Arguments& arguments, const Model& model) {
    Changes changes;
    for (const QString& assignment : arguments.texts("--set")) {
        changes.push_back(changeFromText(model.info().parameters, assignment));
    }
    return changes;
}

QString hasNoEffect(const QString& key) {
    return Cli::tr("%1 has no effect under the other settings.").arg(key);
}

Opened openFromArguments(const Arguments& arguments, Use use) {
    std::optional<Seed> seed;
    if (const auto given = arguments.wholeNumber("--seed", 0, maxSeed)) {
        seed = static_cast<Seed>(*given);
    }
    Opened opened = openPreset(arguments.text("PRESET"), seed);
    if (arguments.has("--sandbox-engine")) {
        const auto named =
            std::ranges::find(opened.readings, arguments.text("--sandbox-engine").toLower(), &EngineReading::engine);
        if (named == opened.readings.end()) {
            throw InputError(
                Cli::tr("--sandbox-engine must be cpu or gpu, and goes with a world from Sandbox Science"));
        }
        opened.adopt(*named);
    }
    Preset& preset = opened.preset;
    preset.seed = seed.value_or(preset.seed);
    if (arguments.has("--matrix")) {
        const QString path = arguments.text("--matrix");
        preset = atPlace(path, [&] { return withRuleTable(preset, readRuleTable(path)); });
    }
    const ParameterTable& table = preset.model->info().parameters;
    Changes changes;
    atPlace("--set", [&] {
        changes = settingsFrom(arguments, *preset.model);
        preset.change(changes);
    });
    for (const Change& change : changes) {
        if (use == Use::AsItIs && !table.at(change.key).isUsed(preset.parameters) &&
            preset.parameters.has(change.key)) {
            opened.notices << hasNoEffect(change.key);
        }
    }
    if (opened.imported && opened.run && !restartingKey(opened).isEmpty()) {
        opened.notices
            << Cli::tr("%1 restarts the world, so the particles in the file are not used.").arg(restartingKey(opened));
        opened.run.reset();
    }
    printMessages(opened.notices);
    return opened;
}

QString restartingKey(const Opened& opened) {
    const ParameterTable& table = opened.preset.model->info().parameters;
    const Changes changes = changesBetween(table, opened.run->current().parameters, opened.preset.parameters);
    if (const Change* restarting = firstRestarting(table, changes)) {
        return restarting->key;
    }
    return opened.preset.seed != opened.run->start.seed ? QStringLiteral("seed") : QString();
}

void withThreadsFrom(const Arguments& arguments, const std::function<void()>& work) {
    withThreads(static_cast<int>(arguments.wholeNumber("--threads", 0, maxThreads).value_or(0)), work);
}

void checkOutputs(const Arguments& arguments, const QStringList& names) {
    QMap<QString, QString> optionOfFile;
    for (const QString& name : names) {
        if (!arguments.has(name)) {
            continue;
        }
        checkWritable(arguments.text(name));
        const QFileInfo file(arguments.text(name));
        const QString path = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
        if (optionOfFile.contains(path) && (file.isFile() || !file.exists())) {
            throw InputError(Cli::tr("%1 and %2 name the same file").arg(optionOfFile[path], name));
        }
        optionOfFile[path] = name;
    }
}

void protectInput(const Arguments& arguments, const QStringList& outputs) {
    const QFileInfo input(arguments.text("PRESET"));
    for (const QString& name : outputs) {
        if (arguments.has(name) && input.isFile() && input == QFileInfo(arguments.text(name))) {
            throw InputError(Cli::tr("%1 and %2 name the same file").arg("PRESET", name));
        }
    }
}

} // namespace lifebench
