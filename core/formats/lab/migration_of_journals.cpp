#include "core/formats/lab/migration_of_journals.h"

#include "core/formats/lab/journal.h"
#include "core/formats/own/migration.h"
#include "core/formats/own/migration_of_formulas.h"
#include "core/lab/experiment/reuse.h"
#include "core/lab/experiment/runner.h"
#include "core/support/files.h"
#include "core/text/json_text.h"
#include "core/text/text_decoding.h"

#include <QJsonDocument>

#include <cmath>
#include <map>

namespace lifebench {
namespace {

InputError editedSince() {
    return InputError(Core::tr(
        "its experiment.json was changed after an earlier release made its runs, so it is not known what they belong to; "
        "undo the change, or choose another folder"));
}

/// The entries do not name their columns.
QStringList firstReleaseColumns(const Preset& preset) {
    const QString floys =
        "step polarization milling nearest_distance gyration_radius mean_speed strangers stranger_energy";
    const QString evolvingFloys =
        floys + " generation evaluations bites energy safety best_fitness diversity gene_max_speed gene_bounce_speed "
                "gene_approach gene_retreat gene_center gene_collision gene_far_local gene_far_stranger "
                "gene_far_as_stranger gene_near_local gene_near_stranger gene_near_as_stranger";
    const QHash<QString, QString> byModel{
        {"particles", "step clustering mean_speed displacement structure_change cohesion"},
        {"floys", preset.evolves() ? evolvingFloys : floys},
        {"creatures",
         "step evaluations best_distance median_distance lowest_tenth generation_best species diversity founders"}};
    return byModel.value(preset.model->info().id).split(u' ');
}

DataTable tableOfCells(const QJsonValue& cells, const QStringList& columns) {
    DataTable table{.columns = columns, .cells = {}};
    const QJsonArray entries = cells.toArray();
    table.cells.reserve(static_cast<std::size_t>(entries.size()));
    for (const auto& cell : entries) {
        table.cells.push_back(cell.toDouble(std::nan("")));
    }
    return table;
}

std::map<std::size_t, lab::RunResult> runsInEntries(const QByteArrayList& entries, const lab::Experiment& experiment) {
    // All arms had to have the same metrics.
    const QStringList columns = firstReleaseColumns(experiment.presetOf(0));
    const std::vector<std::int64_t> points = experiment.samplePoints();
    const QStringView axis = experiment.countsEvaluations ? Evolving::evaluationsMetric : u"step";
    std::map<std::size_t, lab::RunResult> runs;
    for (const QByteArray& json : entries) {
        const QJsonObject entry = QJsonDocument::fromJson(json).object();
        lab::RunResult result{.run = static_cast<std::size_t>(entry["run"].toInteger(-1)),
                              .bySteps = tableOfCells(entry["by_steps"], columns),
                              .byEvaluations = tableOfCells(entry["by_evaluations"], columns),
                              .bestIndividual = {entry["champion"].toObject(), entry["score"].toDouble(),
                                                 experiment.audit ? entry["audited_score"].toDouble() : 0},
                              .points = points};
        const std::size_t width = result.bySteps.width();
        if (result.run >= lab::maxRuns || result.bySteps.rowCount() == 0 || result.bySteps.cells.size() % width != 0 ||
            result.byEvaluations.cells.size() != points.size() * width ||
            result.finalValue(axis) != static_cast<double>(experiment.budget)) {
            throw editedSince();
        }
        const std::size_t run = result.run;
        runs[run] = std::move(result);
    }
    return runs;
}

/// Whether the last `rows` rows agree in the columns that are stored.
bool endAlike(const DataTable& stored, const DataTable& again, std::size_t rows) {
    if (stored.rowCount() < rows || again.rowCount() < rows) {
        return false;
    }
    for (std::size_t back = 1; back <= rows; ++back) {
        for (const QString& column : stored.columns) {
            const double before = lab::cellOf(stored, stored.rowCount() - back, column);
            const double now = lab::cellOf(again, again.rowCount() - back, column);
            if (before != now && (std::isfinite(before) || std::isfinite(now))) {
                return false;
            }
        }
    }
    return true;
}

bool isSameRun(const lab::RunResult& stored, const lab::RunResult& again) {
    constexpr std::size_t neverThinned = 1000;
    const std::size_t samples = stored.bySteps.rowCount();
    return endAlike(stored.bySteps, again.bySteps, samples <= neverThinned ? samples : 1) &&
           endAlike(stored.byEvaluations, again.byEvaluations, stored.points.size()) &&
           stored.bestIndividual.auditedScore == again.bestIndividual.auditedScore;
}

void confirm(const std::map<std::size_t, lab::RunResult>& runs, const lab::Experiment& experiment,
             const Interrupt& interrupt) {
    // The first release would go on after an edit, so the early and the late runs of an arm may not belong together.
    std::map<std::size_t, std::vector<std::size_t>> ofArm;
    for (const auto& each : runs) {
        ofArm[experiment.armOf(each.first)].push_back(each.first);
    }
    std::vector<std::size_t> ends;
    std::vector<std::size_t> others;
    for (const auto& each : runs) {
        const std::vector<std::size_t>& own = ofArm[experiment.armOf(each.first)];
        (each.first == own.front() || each.first == own.back() ? ends : others).push_back(each.first);
    }
    const auto compare = [&](const lab::RunResult& again) {
        if (!isSameRun(runs.at(again.run), again)) {
            throw editedSince();
        }
    };
    if (!lab::batchOf(experiment, ends).run(interrupt, compare)) {
        throw Error(Core::tr("interrupted while the runs of an earlier release were being checked"));
    }
    Interrupt patience;
    patience.request(std::chrono::seconds(2));
    lab::batchOf(experiment, others).run(patience, compare);
}

std::vector<lab::RunResult> confirmedFirstReleaseRuns(const QByteArrayList& entries, const lab::Experiment& experiment,
                                                      const Interrupt& interrupt) {
    if (entries.isEmpty()) {
        return {};
    }
    std::map<std::size_t, lab::RunResult> runs = runsInEntries(entries, experiment);
    // That release had the first revision of the engine, whose runs no other can make again.
    if (experiment.engine != 1) {
        throw editedSince();
    }
    if (experiment.engine == engineRevision) {
        confirm(runs, experiment, interrupt);
    }
    std::vector<lab::RunResult> confirmed;
    confirmed.reserve(runs.size());
    for (auto& each : runs) {
        confirmed.push_back(std::move(each.second));
    }
    return confirmed;
}

/// Each text in the file, under what it would be as a migrated formula.
QHash<QString, QString> originalFormulasIn(const QJsonObject& file) {
    QHash<QString, QString> originals;
    for (QList<QJsonValue> left{file}; !left.isEmpty();) {
        const QJsonValue json = left.takeLast();
        originals.insert(migratedFormula(json.toString()), json.toString());
        for (const auto& each : json.toArray()) {
            left << each;
        }
        for (const auto& each : json.toObject()) {
            left << each;
        }
    }
    return originals;
}

/// What version 1 took the fingerprint of: the parameters that were not at its defaults. If that version could not
/// have made the run, no fingerprint of its matches.
QJsonObject versionOneParameters(const Preset& preset, const QHash<QString, QString>& originalFormulas) {
    const ModelInfo& model = preset.model->info();
    QJsonObject defaults = versionOneDefaults(model.id);
    defaults["tolerance"] = "median";
    defaults["allow_zero_weights"] = true;
    defaults["cases"] = "whole";
    const Parameters decisive = model.parameters.decisive(preset.parameters);
    QJsonObject parameters;
    for (const ParameterSpec& spec : model.parameters) {
        const bool isNew = QStringList{"tolerance", "allow_zero_weights", "cases", "arithmetic"}.contains(spec.key);
        QJsonValue value = valueToJson((isNew || spec.key == u"elite" ? decisive : preset.parameters).value(spec.key));
        if (spec.key == u"fitness") {
            const QString formula = value.toString();
            value = originalFormulas.value(formula, migratedFormula(formula) == formula ? formula : QString());
        }
        const QJsonValue usual =
            defaults.contains(spec.key) ? defaults.value(spec.key) : valueToJson(spec.defaultValue);
        if (value != usual && !(isNew && value.isNull())) {
            parameters[spec.key] = value;
        }
    }
    return parameters;
}

QHash<QString, std::size_t> armsByVersionOneFingerprint(const lab::Experiment& experiment,
                                                        const QString& settingsPath) {
    QHash<QString, QString> originalFormulas;
    if (const QJsonObject file = parseJsonObject(readText(settingsPath)); migrated(file) != file) {
        originalFormulas = originalFormulasIn(file);
    }
    QHash<QString, std::size_t> arms;
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        arms[lab::fingerprintOf(experiment, versionOneParameters(experiment.presetOf(arm), originalFormulas))] = arm;
    }
    return arms;
}

} // namespace

QByteArrayList migratedLines(const QByteArrayList& lines, const lab::Experiment& experiment,
                             const QString& settingsPath, const Interrupt& interrupt) {
    QByteArrayList current;
    QByteArrayList ofVersionOne;
    QByteArrayList ofFirstRelease;
    for (const QByteArray& line : lines) {
        if (line.contains("\"settings\":")) {
            current << line;
        } else if (line.contains("\"fingerprint\"")) {
            ofVersionOne << line;
        } else {
            ofFirstRelease << unsealedLine(line);
        }
    }
    if (!ofVersionOne.isEmpty()) {
        const QHash<QString, std::size_t> arms = armsByVersionOneFingerprint(experiment, settingsPath);
        for (const QByteArray& line : ofVersionOne) {
            const QJsonObject entry = QJsonDocument::fromJson(unsealedLine(line)).object();
            const auto arm = arms.find(entry["fingerprint"].toString());
            current << (arm == arms.end() ? line : sealedLine(describedEntry(entry, experiment, *arm)));
        }
    }
    for (const lab::RunResult& result : confirmedFirstReleaseRuns(ofFirstRelease, experiment, interrupt)) {
        current << journalLine(experiment, result);
    }
    return current;
}

} // namespace lifebench
