#include "app/cli/outputs.h"
#include "app/cli/verbs.h"
#include "app/question_options.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/reports/ioh_table.h"
#include "core/formats/lab/study_folder.h"
#include "core/support/files.h"

#include <QDir>

namespace lifebench {
namespace {

void analyzeFolder(const Arguments& arguments) {
    const QString out = arguments.text("--out");
    requireNoExperimentIn(out);
    checkOutputs(arguments, {{"--out", Content::NewResults}});
    const QString folder = studyFolderAt(arguments.text("DIR")).value_or(arguments.text("DIR"));
    QStringList notices;
    const lab::Study study = readStudyFolder(folder, {}, &notices);
    printMessages(notices);
    const lab::Findings findings(study, questionFrom(arguments, study));
    if (!findings.hasRuns()) {
        throw InputError(Cli::tr("%1: none of the runs that its experiment.json describes has finished").arg(folder));
    }
    if (arguments.has("--iohanalyzer") && !(study.experiment && study.experiment->evolves())) {
        throw InputError(Cli::tr("IOHanalyzer needs runs that count evaluations"));
    }
    writeAnalysis(out, findings);
    if (arguments.has("--iohanalyzer")) {
        lab::Experiment asked = *study.experiment;
        asked.metric = findings.metric.key;
        writeFile(QDir(out).filePath("iohanalyzer.csv"), iohAnalyzerCsv(asked, study.results));
    }
    printVerdict(findings);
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
