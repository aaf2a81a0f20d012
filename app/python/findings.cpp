#include "core/lab/verdict/findings.h"

#include "app/python/bindings.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/reports/champions_file.h"
#include "core/formats/lab/reports/experiment_tables.h"
#include "core/formats/lab/reports/finding_tables.h"
#include "core/formats/lab/reports/tuning_tables.h"
#include "core/formats/lab/reports/verdict_file.h"
#include "core/formats/lab/study_folder.h"
#include "core/lab/experiment/arm_names.h"
#include "core/text/language.h"

namespace lifebench::python {
namespace {

/// With the notices.
std::pair<lab::Findings, QStringList> openFindings(const QString& path, const QString& metric,
                                                   std::optional<double> target, bool timeToTarget,
                                                   const std::optional<QString>& control, double alpha, bool perStep) {
    QStringList notices;
    lab::Study study = readStudyFolder(studyFolderAt(path).value_or(path), {}, &notices);
    lab::Question question{
        .metric = metric, .target = target, .timeToTarget = timeToTarget, .alpha = alpha, .perStep = perStep};
    if (control) {
        question.control = lab::Layout(study, question).groupNamed(*control);
    }
    return {lab::Findings(std::move(study), question), notices};
}

/// The bytes that a folder has under this name. Empty if this study has no such file.
QByteArray fileOfFindings(const lab::Findings& findings, const QString& name) {
    const lab::Study& study = findings.study;
    if (name == verdictName) {
        return verdictJson(findings);
    }
    if (name == u"summary.csv") {
        return summaryCsv(findings);
    }
    if (name == u"tests.csv") {
        return testsCsv(findings.comparisons);
    }
    if (!study.experiment) {
        return {};
    }
    if (name == u"tuned.csv") {
        return study.experiment->tuning.runs > 0 ? tunedCsv(study) : QByteArray();
    }
    if (name == u"champions.json") {
        return study.experiment->hasChampions() ? championsFile(*study.experiment, study.results) : QByteArray();
    }
    return (name == u"runs.csv" ? runsCsv : seriesCsv)(*study.experiment, study.results);
}

/// Where panels were listed: the label of each arm, and its two parts.
QList<QStringList> armsInPanels(const lab::Findings& findings) {
    QList<QStringList> arms;
    const std::optional<lab::Experiment>& experiment = findings.study.experiment;
    const bool hasPanels = experiment && experiment->factors.size() > 1 && experiment->factors[1].key.isEmpty();
    for (std::size_t arm = 0; hasPanels && arm < experiment->armCount(); ++arm) {
        arms << QStringList{experiment->label(arm), experiment->factors[0].levels[experiment->levelOf(arm, 0)].label,
                            experiment->label(arm, 1)};
    }
    return arms;
}

/// Its caption, header, rows and notes. A cell is its text, and whether it stands out.
py::tuple shownVerdict(const lab::Findings& findings) {
    ShownTable table;
    inEnglish([&] {
        const py::gil_scoped_release unlocked;
        table = verdictTable(lab::verdictOf(findings));
        return QString();
    });
    py::list rows;
    for (const std::vector<ShownCell>& row : table.rows) {
        py::list cells;
        for (const ShownCell& cell : row) {
            cells.append(py::make_tuple(cell.text, cell.strong));
        }
        rows.append(cells);
    }
    return py::make_tuple(table.caption, table.header, rows, table.notes);
}

QStringList typedNames(const std::vector<lab::Name>& names) {
    QStringList typed;
    std::ranges::transform(names, std::back_inserter(typed), &lab::Name::typed);
    return typed;
}

/// The key, the title and whether it is logarithmic. With no key it is the metric that was asked about, or what is
/// `compared` for that.
std::tuple<QString, QString, bool> axisOfMetric(const lab::Findings& findings, const QString& key, bool compared) {
    const MetricSpec& own = compared ? findings.compared : findings.metric;
    const MetricSpec metric = key.isEmpty() ? own : findings.study.metricSpec(key);
    const QString unit = metric.unit.text();
    return {metric.key,
            unit.isEmpty() ? lab::metricTitle(metric) : Core::tr("%1 (%2)").arg(lab::metricTitle(metric), unit),
            metric.logarithmic};
}

/// Rows of x and the three quartiles.
py::array_t<double> bandOfArm(const lab::Findings& findings, std::size_t arm, const QString& metric,
                              const QString& axis) {
    std::vector<double> cells;
    for (const auto& [x, y] : findings.arms.at(arm).band(metric, axis)) {
        cells.insert(cells.end(), {x, y.lower, y.median, y.upper});
    }
    return arrayOf(cells, 4);
}

} // namespace

void bindFindings(py::module_& module) {
    const py::call_guard<py::gil_scoped_release> unlocked;
    py::class_<lab::Findings>(module, "Findings")
        .def("file", fileOfFindings, unlocked)
        .def("arms_in_panels", armsInPanels)
        .def(
            "verdict_text",
            [](const lab::Findings& self) { return inEnglish([&] { return lab::verdictText(lab::verdictOf(self)); }); },
            unlocked)
        .def("verdict_table", shownVerdict)
        .def(
            "save", [](const lab::Findings& self, const QString& folder) { writeStudyFolder(folder, self); }, unlocked)
        .def("names",
             [](const lab::Findings& self) {
                 return std::pair(typedNames(self.layout.panels), typedNames(self.layout.groups));
             })
        .def("time_axis", &lab::Findings::timeAxis)
        .def("metric_axis", axisOfMetric)
        .def("band", bandOfArm)
        .def("finals", [](const lab::Findings& self, std::size_t arm) { return arrayOf(self.arms.at(arm).finals); });
    module.def("open_findings", openFindings, unlocked);
}

} // namespace lifebench::python
