#include "app/cli/verbs.h"
#include "core/formats/lab/analysis_files.h"
#include "core/formats/lab/experiment_folder.h"
#include "core/formats/lab/ioh_table.h"
#include "core/lab/verdict.h"
#include "core/support/files.h"
#include "core/text/number_text.h"

#include <QDir>

namespace lifebench {
namespace {

lab::Question questionFrom(const Arguments& arguments, const lab::Experiment& experiment) {
    lab::Question question{.timeToTarget = arguments.has("--time-to-target")};
    if (arguments.has("--metric")) {
        question.metric = atPlace("--metric", [&] { return experiment.metricSpec(arguments.text("--metric")).key; });
    }
    if (arguments.has("--target")) {
        question.target = parseNumber(arguments.text("--target"), DecimalMark::Point);
        if (!question.target) {
            throw InputError(
                Core::tr("%1 is \"%2\", which is not a number").arg("--target", excerpt(arguments.text("--target"))));
        }
    }
    if (arguments.has("--control")) {
        question.control =
            atPlace("--control", [&] { return lab::groupNamed(experiment, arguments.text("--control")); });
    }
    return question;
}

void analyzeFolder(const Arguments& arguments) {
    const QString out = arguments.text("--out");
    if (experimentFolderAt(out)) {
        throw InputError(
            Cli::tr("%1: it holds an experiment, whose tests.csv would be replaced; choose another folder").arg(out));
    }
    const QString folder = experimentFolderAt(arguments.text("DIR")).value_or(arguments.text("DIR"));
    const StoredExperiment stored = readExperimentFolder(folder);
    const lab::Findings findings(stored.experiment, stored.results, questionFrom(arguments, stored.experiment));
    if (lab::finishedCount(stored.results) == 0) {
        throw InputError(Cli::tr("%1: none of the runs that its experiment.json describes has finished").arg(folder));
    }
    if (arguments.has("--iohanalyzer") && !stored.experiment.evolves()) {
        throw InputError(Cli::tr("IOHanalyzer needs runs that count evaluations"));
    }
    writeAnalysis(out, findings);
    if (arguments.has("--iohanalyzer")) {
        lab::Experiment asked = stored.experiment;
        asked.metric = findings.metric.key;
        writeFile(QDir(out).filePath("iohanalyzer.csv"), iohAnalyzerCsv(asked, stored.results));
    }
    printResult(lab::verdict(findings, lab::Naming::Keys).join(u'\n').toUtf8() + '\n');
}

} // namespace

Command analyzeVerb() {
    return {"analyze",
            Cli::tr("Ask another question of an experiment's runs, and print the verdict"),
            {{"DIR", {}, Cli::tr("The folder of an experiment, finished or not"), Option::Takes::Required},
             {"--out", "DIR", Cli::tr("The folder for the tables"), Option::Takes::Required},
             {"--metric", "KEY", Cli::tr("Any metric of runs.csv; the experiment's own by default")},
             {"--target", "VALUE", Cli::tr("Counts the runs that reach this value, and the time that they take")},
             {"--time-to-target",
              {},
              Cli::tr("Compares that time in place of the final value; with no target, the time to the optimum"),
              Option::Takes::Nothing},
             {"--control", "ARM", Cli::tr("Tests the other arms only against this one")},
             {"--iohanalyzer", {}, Cli::tr("Also writes iohanalyzer.csv"), Option::Takes::Nothing}},
            analyzeFolder};
}

} // namespace lifebench
