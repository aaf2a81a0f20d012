#include "core/formats/lab/outside/outside_table_file.h"

#include "core/formats/own/envelope.h"
#include "core/text/json_fields.h"
#include "core/text/json_text.h"

#include <QJsonArray>

#include <cmath>

namespace lifebench {
namespace {

/// JSON has no infinite numbers, so they are written as R writes them.
QJsonValue storedNumber(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue(value > 0 ? "Inf" : "-Inf");
}

double numberStoredAs(const QJsonValue& value) {
    if (value == QJsonValue("Inf") || value == QJsonValue("-Inf")) {
        return (value == QJsonValue("Inf") ? 1 : -1) * std::numeric_limits<double>::infinity();
    }
    if (!value.isDouble()) {
        throw InputError(Core::tr("a run has a value or a time that is not a number"));
    }
    return value.toDouble();
}

/// Times and values by turns.
std::vector<lab::Moment> curveStoredAs(const QJsonArray& numbers) {
    std::vector<lab::Moment> curve;
    for (qsizetype place = 0; place < std::max<qsizetype>(numbers.size(), 1); place += 2) {
        curve.push_back({numberStoredAs(numbers.at(place)), numberStoredAs(numbers.at(place + 1))});
    }
    return curve;
}

} // namespace

QByteArray outsideTableFile(const lab::OutsideTable& table) {
    QJsonArray runs;
    for (std::size_t index = 0; index < table.runs.size(); ++index) {
        const lab::Observation& run = table.runs[index];
        QJsonArray row{run.group, run.stratum, run.pair, storedNumber(run.value)};
        if (!table.curves.empty()) {
            QJsonArray curve;
            for (const lab::Moment& moment : table.curves[index]) {
                curve << moment.time << storedNumber(moment.value);
            }
            row.append(curve);
        }
        runs.append(row);
    }
    return formatJson({{"format", "lifebench"},
                       {"version", formatVersion},
                       {"kind", "table"},
                       {"name", table.name},
                       {"group", table.groupTitle},
                       {"by", table.panelTitle},
                       {"value", table.valueTitle},
                       {"time", table.timeTitle},
                       {"paired", table.paired},
                       {"lower", table.better == Better::Lower},
                       {"summary", table.summary == lab::TaskSummary::Mean ? "mean" : "median"},
                       {"stands_for", table.standsFor},
                       {"left_out", static_cast<qint64>(table.leftOut)},
                       {"runs", runs}},
                      {"format", "version", "kind", "name", "group", "by", "value", "time", "paired", "lower",
                       "summary", "stands_for", "left_out"});
}

lab::OutsideTable outsideTableFromFile(const QString& text) {
    const QJsonObject file = parseJsonObject(text, text.size());
    if (textAt(file, "format") != u"lifebench" || textAt(file, "kind") != u"table") {
        throw InputError(Core::tr("it is not a table that Lifebench has stored"));
    }
    std::ignore = wholeNumberAt(file, "version", 1, formatVersion);
    lab::OutsideTable table{
        .name = textAt(file, "name"),
        .groupTitle = textAt(file, "group"),
        .panelTitle = textAt(file, "by"),
        .valueTitle = textAt(file, "value"),
        .timeTitle = textAt(file, "time"),
        .paired = file["paired"].toBool(),
        .better = file["lower"].toBool() ? Better::Lower : Better::Higher,
        .summary = textAt(file, "summary") == u"mean" ? lab::TaskSummary::Mean : lab::TaskSummary::Median,
        .standsFor = textAt(file, "stands_for"),
        .leftOut = static_cast<std::size_t>(wholeNumberAt(file, "left_out", 0, std::numeric_limits<int>::max()))};
    for (const auto& entry : arrayAt(file, "runs")) {
        const QJsonArray row = entry.toArray();
        table.runs.push_back(
            {row.at(0).toString(), row.at(1).toString(), row.at(2).toString(), numberStoredAs(row.at(3))});
        if (!table.timeTitle.isEmpty()) {
            table.curves.push_back(curveStoredAs(row.at(4).toArray()));
        }
    }
    std::ignore = lab::groupObservations(table.runs, table.paired); // It refuses a pair that comes twice.
    return table;
}

} // namespace lifebench
