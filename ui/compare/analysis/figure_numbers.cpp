#include "ui/compare/analysis/figure_numbers.h"

#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/reports/experiment_tables.h"
#include "core/formats/lab/reports/tuning_tables.h"
#include "core/formats/tables/data_csv.h"
#include "core/lab/verdict/tuning_outcome.h"
#include "core/text/delimited_text.h"

namespace lifebench::lab {
namespace {

std::vector<Ranking> chosenRankings(const Findings& findings, const ArmChoice& choice) {
    std::vector<Ranking> rankings;
    for (std::size_t panel = 0; findings.panels.size() > 1 && panel < findings.panels.size(); ++panel) {
        if (choice.hasPanel(panel) && findings.panels[panel].ranking) {
            rankings.push_back(*findings.panels[panel].ranking);
        }
    }
    if (findings.overall) {
        rankings.push_back(*findings.overall);
    }
    for (Ranking& ranking : rankings) {
        std::erase_if(ranking.groups, [&](const RankedGroup& each) { return !choice.hasGroup(each.group); });
    }
    return rankings;
}

/// With the columns of runs.csv or series.csv.
QByteArray ownRunsCsv(const Findings& findings, const std::vector<std::size_t>& arms, NumberSource source) {
    Results chosen(findings.study.results.size());
    for (const std::size_t arm : arms) {
        for (const RunResult* run : findings.arms[arm].runs) {
            chosen[run->run] = findings.study.results[run->run];
        }
    }
    return (source == NumberSource::Series ? seriesCsv : runsCsv)(*findings.study.experiment, chosen);
}

/// What is drawn of each arm, which is all that an outside arm has.
QByteArray drawnCsv(const Findings& findings, const std::vector<std::size_t>& arms, NumberSource source) {
    const QString axis = findings.study.experiment ? findings.timeAxis() : textCell(findings.study.table->timeTitle);
    QString text = source == NumberSource::Runs
                       ? "arm," + textCell(findings.compared.key) + u'\n'
                       : "arm," + axis + (source == NumberSource::Shares ? ",share\n" : ",q1,median,q3\n");
    for (const std::size_t place : arms) {
        const ArmSummary* const arm = &findings.arms[place];
        const auto addRow = [&](std::initializer_list<double> numbers) {
            text += textCell(arm->label);
            for (const double number : numbers) {
                text += u',' + statisticCell(number);
            }
            text += u'\n';
        };
        if (source == NumberSource::Runs) {
            std::ranges::for_each(arm->finals, [&](double value) { addRow({value}); });
        } else if (source == NumberSource::Shares) {
            std::ranges::for_each(arm->hits->shares(), [&](const SharePoint& point) {
                addRow({point.x, point.share});
            });
        } else {
            for (const auto& [x, y] : arm->band(findings.metric.key, findings.timeAxis())) {
                addRow({x, y.lower, y.median, y.upper});
            }
        }
    }
    return text.toUtf8();
}

QByteArray frontsCsv(const Findings& findings, const std::vector<std::size_t>& arms) {
    QByteArray csv = "arm,first_objective,q1,median,q3\n";
    for (const std::size_t arm : arms) {
        for (const auto& [x, y] : findings.arms[arm].attainment()) {
            csv += csvLine({textCell(findings.arms[arm].label), statisticCell(x), statisticCell(y.lower),
                            statisticCell(y.median), statisticCell(y.upper)});
        }
    }
    return csv;
}

QByteArray beforeAndAfterCsv(const Findings& after, const std::vector<std::size_t>& arms) {
    const Findings before = untunedFindings(after).value();
    QByteArray csv = csvLine({"arm", "repeat", "tuned", textCell(after.compared.key)});
    for (const std::size_t arm : arms) {
        for (const Findings* half : {&before, &after}) {
            const ArmSummary& summary = half->arms[arm];
            for (std::size_t index = 0; const RunResult* run : summary.runs) {
                csv += csvLine({textCell(summary.label), QString::number(after.study.experiment->repeatOf(run->run)),
                                half == &after ? "1" : "0", statisticCell(summary.finals[index++])});
            }
        }
    }
    return csv;
}

} // namespace

QByteArray figureNumbers(const Findings& findings, NumberSource source, const ArmChoice& choice) {
    if (source == NumberSource::Ranks) {
        return ranksCsv(chosenRankings(findings, choice));
    }
    if (source == NumberSource::Candidates) {
        return tuningCsv(findings.study);
    }
    const Layout& layout = findings.layout;
    const bool isAsDrawn = source == NumberSource::Shares || source == NumberSource::Bands ||
                           (source == NumberSource::Runs && findings.study.table);
    std::vector<std::size_t> arms;
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        if (choice.hasGroup(layout.groupOf(arm)) && choice.hasPanel(layout.panelOf(arm)) &&
            !findings.arms[arm].runs.empty() && (isAsDrawn || layout.ownArms[arm])) {
            arms.push_back(arm);
        }
    }
    if (source == NumberSource::Fronts || source == NumberSource::BeforeAndAfter) {
        return (source == NumberSource::Fronts ? frontsCsv : beforeAndAfterCsv)(findings, arms);
    }
    return (isAsDrawn ? drawnCsv : ownRunsCsv)(findings, arms, source);
}

} // namespace lifebench::lab
