#include "core/formats/lab/reports/experiment_tables.h"

#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/tables/data_csv.h"

namespace lifebench {
namespace {

QStringList numberCells(const DataTable& table, std::size_t row, const QStringList& columns) {
    QStringList cells;
    for (const QString& column : columns) {
        cells << metricCell(lab::cellOf(table, row, column));
    }
    return cells;
}

QStringList armAndRepeat(const lab::Experiment& experiment, const lab::RunResult& result) {
    return {textCell(experiment.label(experiment.armOf(result.run))), QString::number(experiment.repeatOf(result.run))};
}

const DataTable& seriesOf(const lab::Experiment& experiment, const lab::RunResult& result) {
    return experiment.countsEvaluations ? result.byEvaluations : result.bySteps;
}

/// The addresses that differ between arms or repeats, in order of first appearance.
Changes variedAddresses(const lab::Experiment& experiment) {
    Changes varied;
    for (const lab::Factor& factor : experiment.factors) {
        for (const lab::Level& level : factor.levels) {
            std::copy_if(
                level.changes.begin(), level.changes.end(), std::back_inserter(varied), [&](const Change& change) {
                    return std::none_of(varied.begin(), varied.end(),
                                        [&](const Change& known) { return known.address() == change.address(); });
                });
        }
    }
    if (!experiment.perRepeat.isEmpty()) {
        varied.push_back({experiment.perRepeat, {}});
    }
    return varied;
}

QString valueAt(const Preset& preset, const Change& address) {
    if (!address.isCell()) {
        return valueToText(preset.parameters.value(address.key));
    }
    const QJsonValue row = valueToJson(preset.model->effectiveValue(preset.parameters, address.key))[address.row];
    const QJsonValue cell = address.column < 0 ? row : row[address.column];
    return cell.isDouble() ? formatNumber(cell.toDouble()) : QString();
}

} // namespace

QByteArray runsCsv(const lab::Experiment& experiment, const lab::Results& results) {
    const Changes varied = variedAddresses(experiment);
    QStringList metrics;
    for (const MetricSpec& metric : experiment.metrics()) {
        metrics << metric.key;
    }
    QStringList header{"arm", "repeat", "seed"};
    for (const Change& address : varied) {
        // A parameter and a metric may share a key, as the number of strangers does.
        header << address.address() + (metrics.contains(address.address()) ? "_setting" : "");
    }
    header += metrics;
    QByteArray csv = csvLine(header);
    for (const auto& result : results) {
        if (!result) {
            continue;
        }
        const Preset preset = experiment.presetOf(result->run);
        QStringList cells = armAndRepeat(experiment, *result) << QString::number(preset.seed);
        for (const Change& address : varied) {
            cells << textCell(valueAt(preset, address));
        }
        for (const QString& metric : std::as_const(metrics)) {
            cells << statisticCell(result->finalValue(metric));
        }
        csv += csvLine(cells);
    }
    return csv;
}

QByteArray seriesCsv(const lab::Experiment& experiment, const lab::Results& results) {
    QStringList columns = experiment.sampledColumns();
    if (experiment.countsEvaluations) {
        columns.removeOne("evaluations");
        columns.front() = "evaluations";
    }
    QByteArray csv = csvLine(QStringList{"arm", "repeat"} + columns);
    for (const auto& result : results) {
        for (std::size_t row = 0; result && row < seriesOf(experiment, *result).rowCount(); ++row) {
            csv +=
                csvLine(armAndRepeat(experiment, *result) + numberCells(seriesOf(experiment, *result), row, columns));
        }
    }
    return csv;
}

} // namespace lifebench
