#include "core/lab/verdict/outside_runs.h"

#include <QHash>

namespace lifebench::lab {

std::vector<RunResult> runsOfTable(const Study& study, const Layout& layout, const QString& axis) {
    const OutsideTable& table = *study.table;
    const QString key = study.experiment ? table.standsFor : table.valueTitle;
    const QStringList columns = table.curves.empty() ? QStringList{key} : QStringList{key, axis};
    std::vector<QHash<QString, std::size_t>> pairs(layout.panels.size());
    std::vector<std::size_t> counts(layout.ownArms.size());
    std::vector<double> ends(counts.size(), std::numeric_limits<double>::lowest());
    for (std::size_t index = 0; index < table.curves.size(); ++index) {
        double& end = ends[layout.armsOfOutsideRuns[index]];
        end = std::max(end, table.curves[index].back().time);
    }
    std::vector<RunResult> runs(table.runs.size());
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const std::size_t arm = layout.armsOfOutsideRuns[index];
        QHash<QString, std::size_t>& known = pairs[layout.panelOf(arm)];
        const QString& pair = table.runs[index].pair;
        runs[index].run = table.paired ? known.value(pair, static_cast<std::size_t>(known.size())) : counts[arm]++;
        known.insert(pair, runs[index].run);
        DataTable& samples = runs[index].bySteps;
        samples.columns = columns;
        if (table.curves.empty()) {
            samples.cells = {table.runs[index].value};
            continue;
        }
        for (const Moment& moment : table.curves[index]) {
            samples.cells.insert(samples.cells.end(), {moment.value, moment.time});
        }
        if (samples.cells.back() < ends[arm]) {
            samples.cells.insert(samples.cells.end(), {table.curves[index].back().value, ends[arm]});
        }
    }
    return runs;
}

} // namespace lifebench::lab
