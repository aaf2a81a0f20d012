#include "app/cli/verbs.h"
#include "core/formats/lab/experiment_folder.h"
#include "core/lab/verdict.h"

namespace lifebench {
namespace {

void merge(const Arguments& arguments) {
    if (!arguments.has("DIR")) {
        throw InputError(Cli::tr("name the folders of the shards"));
    }
    const StoredExperiment merged = mergeShards(arguments.texts("DIR"));
    writeExperimentFolder(arguments.text("--out"), merged);
    printMessages(lab::verdict({merged.experiment, merged.results}, lab::Naming::Keys));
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
