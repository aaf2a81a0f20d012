#include "app/cli/verbs.h"
#include "core/formats/own/built_ins.h"

namespace lifebench {
namespace {

void listPresets(const Arguments& /*arguments*/) {
    QString lines;
    for (const QString& name : builtInNames()) {
        const Preset preset = builtInPreset(name);
        lines += QStringLiteral("%1 %2 %3\n")
                     .arg(name.leftJustified(18), preset.model->info().id.leftJustified(10),
                          shownText(preset.notes).section(u'\n', 0, 0));
    }
    printResult(lines.toUtf8());
}

} // namespace

Command presetsVerb() {
    return {"presets", Cli::tr("List the built-in presets"), {}, listPresets};
}

} // namespace lifebench
