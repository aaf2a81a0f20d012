#include "app/cli/verbs.h"
#include "app/question_options.h"
#include "core/formats/lab/analysis_files.h"
#include "core/formats/lab/experiment_folder.h"
#include "core/formats/lab/ioh_table.h"
#include "core/lab/verdict.h"
#include "core/support/files.h"

#include <QDir>

namespace lifebench {
namespace {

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
    Command verb{"analyze",
                 Cli::tr("Ask another question of an experiment's runs, and print the verdict"),
                 {{"DIR", {}, Cli::tr("The folder of an experiment, finished or not"), Option::Takes::Required},
                  {"--out", "DIR", Cli::tr("The folder for the tables"), Option::Takes::Required},
                  {"--metric", "KEY", Cli::tr("Any metric of runs.csv; the experiment's own by default")},
                  {"--iohanalyzer", {}, Cli::tr("Also writes iohanalyzer.csv"), Option::Takes::Nothing}},
                 analyzeFolder};
    const std::vector<Option> asked = questionOptions();
    verb.options.insert(verb.options.end() - 1, asked.begin(), asked.end());
    return verb;
}

} // namespace lifebench
