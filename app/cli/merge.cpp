#include "app/cli/outputs.h"
#include "app/cli/verbs.h"
#include "app/question_options.h"
#include "core/formats/lab/experiment_folder.h"

namespace lifebench {
namespace {

void merge(const Arguments& arguments) {
    if (!arguments.has("DIR")) {
        throw InputError(Cli::tr("name the folders of the shards"));
    }
    checkOutputs(arguments, {{"--out", Content::ContinuedResults}});
    const StoredExperiment merged = mergeShards(arguments.texts("DIR"));
    printMessages(merged.notices);
    writeExperimentFolder(arguments.text("--out"), merged);
    printVerdict(lab::Findings(merged.study()));
}

} // namespace

Command mergeVerb() {
    return {"merge",
            Cli::tr("Join the shards of an experiment"),
            {{"DIR", {}, Cli::tr("The folder of each shard"), Option::Takes::Many},
             {"--out", "DIR", Cli::tr("The folder for the whole"), Option::Takes::Required}},
            merge};
}

} // namespace lifebench
