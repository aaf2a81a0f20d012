#include "core/io/peers/export_formats.h"

#include "core/base/error.h"
#include "core/io/envelope.h"
#include "core/io/peers/hunar.h"
#include "core/io/peers/sandbox_science.h"
#include "core/io/peers/tom_mohr.h"
#include "core/particles/particle_model.h"

namespace lifebench {
namespace {

Exported exportOwn(const Preset& preset) {
    return {presetFile(preset)};
}

Exported exportMatrix(const Preset& preset) {
    return {matrixToText({preset.parameters.table("rules"), {}}, u',').toUtf8()};
}

} // namespace

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats{
        {"lifebench", {QT_TRANSLATE_NOOP("Label", "Lifebench preset")}, "json", nullptr, exportOwn},
        {"matrix-csv", {QT_TRANSLATE_NOOP("Label", "Rule table alone")}, "csv", &particles::model(), exportMatrix},
        {"hunar", {QT_TRANSLATE_NOOP("Label", "hunar4321 desktop model")}, "txt", &particles::model(), exportHunar},
        {"tom-mohr", {QT_TRANSLATE_NOOP("Label", "tom-mohr save")}, "zip", &particles::model(), exportTomMohr},
        {"sandbox-science",
         {QT_TRANSLATE_NOOP("Label", "Sandbox Science preset")},
         "json",
         &particles::model(),
         exportSandboxScience},
    };
    return formats;
}

Exported exportPreset(const Preset& preset, const QString& formatId) {
    QStringList suitable;
    for (const ExportFormat& format : exportFormats()) {
        if (format.suits(*preset.model)) {
            if (format.id == formatId) {
                return format.write(preset);
            }
            suitable << format.id;
        }
    }
    throw InputError(Core::tr("this preset cannot be written as \"%1\"; its formats are: %2")
                         .arg(excerpt(formatId), suitable.join(", ")));
}

QStringList noticeOfLosses(const Preset& preset, const Changes& assumed) {
    QStringList lost;
    for (const Change& fixed : assumed) {
        const bool used = preset.model->info().parameters.at(fixed.key).isUsed(preset.parameters);
        if (used && preset.parameters.value(fixed.key) != fixed.value) {
            lost << (std::holds_alternative<double>(fixed.value) || std::holds_alternative<QString>(fixed.value)
                         ? Core::tr("%1 (there it is %2)").arg(fixed.key, valueToText(fixed.value))
                         : fixed.key);
        }
    }
    if (lost.isEmpty()) {
        return {};
    }
    return {Core::tr("The format cannot hold these settings, so the world will move differently: %1.")
                .arg(lost.join(", "))};
}

} // namespace lifebench
