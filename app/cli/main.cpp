#include "app/cli/verbs.h"
#include "core/text/language.h"

int main(int argc, char** argv) {
    using namespace lifebench;
    const QCoreApplication application(argc, argv);
    useLanguage();
    const Command program{"lifebench-cli", Cli::tr("Runs Lifebench's worlds without a display."), {}, {}};
    return runCommandLine(program,
                          {runVerb(), convertVerb(), evaluateVerb(), experimentVerb(), analyzeVerb(), mergeVerb(),
                           statsVerb(), screenVerb(), atlasVerb(), duelVerb(), lessonVerb(), presetsVerb(),
                           parametersVerb()},
                          argc, argv);
}
