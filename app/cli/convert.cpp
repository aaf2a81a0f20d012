#include "app/cli/outputs.h"
#include "app/cli/preset_options.h"
#include "app/cli/verbs.h"
#include "core/formats/peers/export_formats.h"
#include "core/support/files.h"

namespace lifebench {
namespace {

void convert(const Arguments& arguments) {
    const QString format = arguments.has("--to") ? arguments.text("--to") : exportFormats().front().id;
    Opened opened = openFromArguments(arguments);
    opened.preset.name = arguments.has("--name") ? arguments.text("--name") : opened.preset.name;
    opened.preset.notes = arguments.has("--notes") ? arguments.text("--notes") : opened.preset.notes;
    checkOutputs(arguments, {{"--out", format == exportFormats().front().id ? Content::Preset : Content::Other}},
                 {{"PRESET", contentOf(opened)}});
    const Exported exported = exportOpened(opened, format);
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
                {"--name", "TEXT", Cli::tr("Replaces the preset's name")},
                {"--notes", "TEXT", Cli::tr("Replaces the preset's notes")},
            }),
            convert};
}

} // namespace lifebench
