#include "core/formats/lab/reports/tuning_tables.h"

#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/tables/data_csv.h"
#include "core/lab/verdict/headline.h"
#include "core/lab/verdict/readable_numbers.h"
#include "core/text/delimited_text.h"

namespace lifebench {
namespace {

QStringList tunedNames(const lab::Study& study) {
    QStringList names;
    for (const auto& race : study.tuning.races) {
        if (race) {
            std::ranges::transform(race->tunables(), std::back_inserter(names), &lab::Tunable::name);
            names.removeDuplicates();
        }
    }
    return names;
}

QStringList textCells(QStringList texts) {
    std::ranges::transform(texts, texts.begin(), [](const QString& text) { return textCell(text); });
    return texts;
}

QStringList settingCells(const lab::Race& race, std::size_t candidate, const QStringList& names) {
    const Parameters parameters = race.parametersOf(candidate);
    QStringList cells(names.size());
    for (const lab::Tunable& tunable : race.tunables()) {
        cells[names.indexOf(tunable.name())] = statisticCell(tunable.valueIn(parameters));
    }
    return cells;
}

} // namespace

QByteArray tunedCsv(const lab::Study& study) {
    const QStringList names = tunedNames(study);
    QByteArray csv = csvLine(QStringList{"arm"} + textCells(names));
    for (std::size_t arm = 0; const auto& race : study.tuning.races) {
        if (race && race->winner()) {
            csv += csvLine(QStringList{textCell(study.experiment->label(arm))} +
                           settingCells(*race, *race->winner(), names));
        }
        ++arm;
    }
    return csv;
}

QByteArray tuningCsv(const lab::Study& study) {
    const QStringList names = tunedNames(study);
    QByteArray csv =
        csvLine(QStringList{"arm", "candidate"} + textCells(names) + QStringList{"runs", "median", "chosen"});
    for (std::size_t arm = 0; const auto& race : study.tuning.races) {
        for (std::size_t candidate = 0; race && candidate < race->candidates().size(); ++candidate) {
            const std::vector<double>& scores = race->candidates()[candidate].scores;
            csv += csvLine(QStringList{textCell(study.experiment->label(arm)), QString::number(candidate)} +
                           settingCells(*race, candidate, names) +
                           QStringList{QString::number(scores.size()), statisticCell(lab::Quartiles::of(scores).median),
                                       race->winner() == candidate ? "1" : "0"});
        }
        ++arm;
    }
    return csv;
}

ShownTable tuningTable(const lab::Findings& findings) {
    const QStringList names = tunedNames(findings.study);
    const ParameterTable& parameters = findings.study.experiment->preset.model->info().parameters;
    ShownTable table{.caption = lab::subjectOf(findings) + u' ' +
                                Core::tr("Before and after are medians of the reported seeds, which tuning never saw."),
                     .header = {Core::tr("Arm"), Core::tr("Before"), Core::tr("After")},
                     .label = "tuning"};
    for (const QString& name : names) {
        table.header << (parameters.contains(name) ? parameters.at(name).label.text() : name);
    }
    const auto cellOf = [](double value) { return ShownCell{lab::readableNumber(value, 3), value}; };
    for (const lab::TunedArm& arm : lab::tunedArms(findings)) {
        std::vector<ShownCell>& row =
            table.rows.emplace_back(std::vector<ShownCell>{{arm.name}, cellOf(arm.before), cellOf(arm.after)});
        const std::size_t first = row.size();
        row.resize(first + static_cast<std::size_t>(names.size()));
        for (const auto& [name, value] : arm.settings) {
            row[first + static_cast<std::size_t>(names.indexOf(name))] = cellOf(value);
        }
    }
    return table;
}

} // namespace lifebench
