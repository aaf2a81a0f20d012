#include "app/cli/preset_options.h"
#include "app/cli/verbs.h"
#include "core/formats/peers/export_formats.h"
#include "core/support/files.h"

namespace lifebench {
namespace {

void convert(const Arguments& arguments) {
    checkOutputs(arguments, {"--out"});
    const QString format = arguments.has("--to") ? arguments.text("--to") : exportFormats().front().id;
    const Opened opened = openFromArguments(arguments);
    if (opened.run || opened.experiment || !opened.genomes.isEmpty() || format != exportFormats().front().id) {
        protectInput(arguments, {"--out"});
    }
    std::optional<DataTable> population;
    if (opened.run && restartingKey(opened).isEmpty()) {
        Run run(*opened.run);
        run.setParameters(opened.preset.parameters);
        population = run.simulation().population();
    }
    const Exported exported = exportPreset(opened.preset, format, population ? &*population : nullptr);
    writeFile(arguments.text("--out"), exported.bytes);
    printMessages(exported.notices);
}

} // namespace

Command convertVerb() {
    QStringList formats;
    for (const ExportFormat& format : exportFormats()) {
        formats << format.id;
    }
    return {"convert", Cli::tr("Write a preset, for Lifebench or for another program"),
            withPresetOptions({
                {"--out", "FILE", Cli::tr("The file to write"), Option::Takes::Required},
                {"--to", "FORMAT", Cli::tr("One of %1; the first by default").arg(formats.join(", "))},
            }),
            convert};
}

} // namespace lifebench
