#include "core/formats/lab/reports/verdict_file.h"

#include "core/support/files.h"
#include "core/text/json_text.h"
#include "core/text/language.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace lifebench {
namespace {

QJsonValue finiteOrNull(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

QJsonObject panelToJson(const lab::PanelVerdict& panel) {
    QJsonArray arms;
    for (const lab::RankedArm& arm : panel.arms) {
        QJsonObject entry{
            {"name", arm.name.label},
            {"title", arm.name.words},
            {"letters", arm.letters},
            {"median", finiteOrNull(arm.spread.median)},
            {"q1", finiteOrNull(arm.spread.lower)},
            {"q3", finiteOrNull(arm.spread.upper)},
            {"mean_rank", finiteOrNull(arm.meanRank)},
            {"runs", static_cast<qint64>(arm.runs)},
            {"successes", arm.successes ? QJsonValue(static_cast<qint64>(*arm.successes)) : QJsonValue()}};
        if (arm.name.outside) {
            entry["outside"] = true;
        }
        arms.append(entry);
    }
    return {{"name", panel.name.label},
            {"title", panel.name.words},
            {"headline", panel.headline},
            {"differ", panel.differ},
            {"winners", QJsonArray::fromStringList(panel.winners())},
            {"arms", arms}};
}

QJsonObject explanationToJson(const lab::Explanation& explanation) {
    return {{"panel", explanation.panel},
            {"metric", explanation.metric},
            {"correlation", explanation.correlation},
            {"exceptions", QJsonArray::fromStringList(explanation.exceptions)},
            {"text", explanation.text}};
}

QJsonObject tunedToJson(const lab::TunedArm& tuned) {
    QJsonObject settings;
    for (const auto& [name, value] : tuned.settings) {
        settings[name] = finiteOrNull(value);
    }
    return {{"name", tuned.label},
            {"settings", settings},
            {"untuned_median", finiteOrNull(tuned.before)},
            {"median", finiteOrNull(tuned.after)}};
}

QJsonArray arrayOf(const auto& items, const auto& toJson) {
    QJsonArray array;
    std::ranges::transform(items, std::back_inserter(array), toJson);
    return array;
}

} // namespace

QByteArray verdictJson(const lab::Verdict& verdict) {
    const auto cautionToJson = [](const lab::Caution& each) {
        return QJsonObject{{"code", each.code}, {"text", each.text}};
    };
    const QJsonObject file{
        {"metric", verdict.metric},
        {"unit", verdict.unit},
        {"better", verdict.better == Better::Higher ? "higher" : "lower"},
        {"subject", verdict.subject},
        {"alpha", verdict.alpha},
        {"looks", static_cast<qint64>(verdict.looks)},
        {"sizes", arrayOf(verdict.sizes, [](std::size_t size) { return static_cast<qint64>(size); })},
        {"panels", arrayOf(verdict.panels, panelToJson)},
        {"overall", verdict.overall ? QJsonValue(panelToJson(*verdict.overall)) : QJsonValue()},
        {"explanations", arrayOf(verdict.explanations, explanationToJson)},
        {"cautions", arrayOf(verdict.cautions, cautionToJson)},
        {"tuning_runs", verdict.tuningRuns},
        {"tuned", arrayOf(verdict.tuned, tunedToJson)}};
    return formatJson(file, {"panel",  "metric",  "unit",    "better",       "subject", "alpha", "looks",
                             "sizes",  "panels",  "overall", "explanations", "name",    "title", "headline",
                             "differ", "winners", "letters", "median",       "q1",      "q3"});
}

QByteArray verdictJson(const lab::Findings& findings) {
    return composedInEnglish(findings, [](const lab::Findings& found) { return verdictJson(lab::verdictOf(found)); });
}

lab::Looks looksIn(const QString& folder, const lab::Experiment& experiment, const lab::RunPool& pool) {
    const QString path = QDir(folder).filePath(verdictName);
    const QJsonValue sizes = QFile::exists(path) ? QJsonDocument::fromJson(readFile(path))["sizes"] : QJsonValue();
    lab::Looks looks;
    for (const auto& size : sizes.toArray()) {
        looks.push_back(static_cast<std::size_t>(size.toInteger()));
    }
    if (!sizes.isArray() && !experiment.hasStages() &&
        lab::finishedCount(pool.resultsOf(experiment)) == experiment.runCount()) {
        looks.push_back(experiment.runCount());
    }
    return looks;
}

QByteArray composedInEnglish(const lab::Findings& findings,
                             const std::function<QByteArray(const lab::Findings&)>& compose) {
    return inEnglish([&] {
               lab::Findings renamed = findings;
               renamed.layout = lab::Layout(findings.study, findings.question);
               return QString::fromUtf8(compose(renamed));
           })
        .toUtf8();
}

} // namespace lifebench
