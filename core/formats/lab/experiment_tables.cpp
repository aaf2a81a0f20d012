#include "core/formats/lab/experiment_tables.h"

#include "core/formats/tables/data_csv.h"

namespace lifebench {
namespace {

QByteArray csvLine(const QStringList& cells) {
    return cells.join(u',').toUtf8() + '\n';
}

QStringList numberCells(const DataTable& table, std::size_t row, const QStringList& columns) {
    QStringList cells;
    for (const QString& column : columns) {
        cells << formatNumber(table.row(row)[static_cast<std::size_t>(table.columns.indexOf(column))]);
    }
    return cells;
}

QStringList armAndRepeat(const lab::Experiment& experiment, const lab::RunResult& result) {
    return {textCell(experiment.label(experiment.armOf(result.run))), QString::number(experiment.repeatOf(result.run))};
}

const DataTable& seriesOf(const lab::Experiment& experiment, const lab::RunResult& result) {
    return experiment.countsEvaluations ? result.byEvaluations : result.bySteps;
}

/// The addresses that differ between arms, in order of first appearance.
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
    const QStringList metrics = historyColumns(experiment.presetOf(0)).mid(1);
    QStringList header{"arm", "repeat", "seed"};
    for (const Change& address : varied) {
        // A parameter and a metric may share a key, as the number of strangers does.
        header << address.address() + (metrics.contains(address.address()) ? "_setting" : "");
    }
    header += metrics;
    if (experiment.audit) {
        header << experiment.preset.model->info().auditedMetric + "_dt8";
    }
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
        cells += numberCells(result->bySteps, result->bySteps.rowCount() - 1, metrics);
        if (experiment.audit) {
            cells << formatNumber(result->trophy.auditedScore);
        }
        csv += csvLine(cells);
    }
    return csv;
}

QByteArray seriesCsv(const lab::Experiment& experiment, const lab::Results& results) {
    QStringList columns = historyColumns(experiment.presetOf(0));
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

QByteArray testsCsv(const std::vector<lab::Comparison>& comparisons) {
    QByteArray csv = "a,b,n_a,n_b,median_a,median_b,test,statistic,p,p_holm,a12,a12_low,a12_high\n";
    for (const lab::Comparison& row : comparisons) {
        csv += csvLine({textCell(row.a), textCell(row.b), QString::number(row.countA), QString::number(row.countB),
                        formatNumber(row.medianA), formatNumber(row.medianB), row.paired ? "wilcoxon" : "mann_whitney",
                        formatNumber(row.test.statistic), formatNumber(row.test.p), formatNumber(row.adjustedP),
                        formatNumber(row.effect.a12), formatNumber(row.effect.low), formatNumber(row.effect.high)});
    }
    return csv;
}

QByteArray iohAnalyzerCsv(const lab::Experiment& experiment, const lab::Results& results) {
    if (!historyColumns(experiment.presetOf(0)).contains("evaluations")) {
        return {};
    }
    // Its "environment" is the problem, which is not part of an algorithm's name.
    const bool hasEnvironments = experiment.preset.model->info().parameters.contains("environment");
    QByteArray csv = csvLine({"evaluations", experiment.metric, "environment", "algorithm", "dimension", "run"});
    for (const auto& result : results) {
        if (!result) {
            continue;
        }
        const Preset preset = experiment.presetOf(result->run);
        QStringList algorithm;
        for (std::size_t index = 0; index < experiment.factors.size(); ++index) {
            const lab::Factor& factor = experiment.factors[index];
            if (factor.key != u"environment") {
                algorithm << factor.levels[experiment.levelOf(experiment.armOf(result->run), index)].label;
            }
        }
        const QStringList identity{hasEnvironments ? preset.parameters.choice("environment") : preset.model->info().id,
                                   textCell(algorithm.isEmpty() ? "base" : algorithm.join(u' ')), "1",
                                   QString::number(experiment.repeatOf(result->run) + 1)};
        const DataTable& series = seriesOf(experiment, *result);
        for (std::size_t row = 0; row < series.rowCount(); ++row) {
            csv += csvLine(numberCells(series, row, {"evaluations", experiment.metric}) + identity);
        }
    }
    return csv;
}

std::vector<lab::Observation> observationsFromText(const QString& text, const ObservationColumns& columns,
                                                   int& skipped) {
    QStringList wanted{columns.group, columns.value, columns.pair, columns.by};
    wanted.removeAll(QString());
    std::vector<lab::Observation> observations;
    QHash<QString, qsizetype> placeOfGroup;
    constexpr qsizetype mostRows = 10'000'000;
    forEachRecord(text, wanted, mostRows, [&](const Record& record) {
        const auto label = [&](const QString& column) {
            return column.isEmpty() ? QString()
                                    : record.text(wanted.indexOf(column)).normalized(QString::NormalizationForm_C);
        };
        const bool missing = QStringList{"", "NA", "N/A", "NAN"}.contains(record.cells[1].toUpper());
        if (!record.cells[0].isEmpty() && !placeOfGroup.contains(label(columns.group))) {
            placeOfGroup.insert(label(columns.group), placeOfGroup.size());
        }
        if (missing) {
            ++skipped;
            return;
        }
        observations.push_back({label(columns.group), label(columns.by), label(columns.pair), record.number(1)});
    });
    // A group has appeared even if its first row was left out.
    if (skipped > 0) {
        std::stable_sort(observations.begin(), observations.end(),
                         [&](const lab::Observation& a, const lab::Observation& b) {
                             return placeOfGroup[a.group] < placeOfGroup[b.group];
                         });
    }
    return observations;
}

QList<QStringList> unifyLetterCase(std::vector<lab::Observation>& observations) {
    QList<QStringList> joined;
    for (const auto label : {&lab::Observation::group, &lab::Observation::stratum, &lab::Observation::pair}) {
        QMap<QString, QStringList> spellings;
        for (lab::Observation& each : observations) {
            QStringList& known = spellings[(each.*label).normalized(QString::NormalizationForm_KC).toCaseFolded()];
            if (!known.contains(each.*label)) {
                known << each.*label;
            }
            each.*label = known.front();
        }
        std::copy_if(spellings.cbegin(), spellings.cend(), std::back_inserter(joined),
                     [](const QStringList& known) { return known.size() > 1; });
    }
    return joined;
}

} // namespace lifebench
