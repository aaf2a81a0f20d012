#include "core/formats/peers/export_formats.h"

#include "core/formats/own/envelope.h"
#include "core/formats/peers/hunar.h"
#include "core/formats/peers/sandbox_science.h"
#include "core/formats/peers/tom_mohr.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle_model.h"
#include "core/support/error.h"

namespace lifebench {
namespace {

Exported exportOwn(const ExportSource& source) {
    return {presetFile(source.preset)};
}

Exported exportMatrix(const ExportSource& source) {
    return {matrixToText({source.preset.parameters.table(particles::keys::rules), {}}, u',').toUtf8()};
}

} // namespace

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats{
        {"lifebench", {QT_TRANSLATE_NOOP("Label", "Lifebench preset")}, "json", nullptr, exportOwn},
        {"matrix-csv", {QT_TRANSLATE_NOOP("Label", "Rule table alone")}, "csv", &particles::model(), exportMatrix},
        {"hunar", {QT_TRANSLATE_NOOP("Label", "hunar4321 desktop model")}, "txt", &particles::model(), exportHunar},
        {"tom-mohr", {QT_TRANSLATE_NOOP("Label", "tom-mohr save")}, "zip", &particles::model(), exportTomMohr, true},
        {"sandbox-science",
         {QT_TRANSLATE_NOOP("Label", "Sandbox Science preset")},
         "json",
         &particles::model(),
         exportSandboxScience},
    };
    return formats;
}

Exported exportPreset(const Preset& preset, const QString& formatId, const DataTable* population) {
    QStringList suitable;
    for (const ExportFormat& format : exportFormats()) {
        if (format.suits(*preset.model)) {
            if (format.id.compare(formatId, Qt::CaseInsensitive) == 0) {
                Exported exported = format.write({preset, population});
                if (population != nullptr && !format.holdsPopulation) {
                    exported.notices << Core::tr("The format holds no population, so the world will start afresh.");
                }
                return exported;
            }
            suitable << format.id;
        }
    }
    throw InputError(Core::tr("this preset cannot be written as \"%1\"; its formats are: %2")
                         .arg(excerpt(formatId), suitable.join(", ")));
}

QStringList noticeOfLosses(const Preset& preset, const Changes& fixed, const QStringList& held) {
    const Parameters there = Preset::of(*preset.model, fixed).parameters;
    const QStringList harmless =
        held + QStringList{"rules", "species", "count", "sample_interval", "dimensions", "depth"};
    QStringList notices;
    if (preset.parameters.value(particles::keys::dimensions) != there.value("dimensions")) {
        notices << Core::tr("The format holds no depth, so this 3D world was flattened, and will move differently.");
    }
    QStringList lost;
    for (const ParameterSpec& spec : preset.model->info().parameters) {
        const Value& assumed = there.value(spec.key);
        if (!harmless.contains(spec.key) && spec.isUsed(preset.parameters) &&
            preset.parameters.value(spec.key) != assumed) {
            lost << (std::holds_alternative<double>(assumed) || std::holds_alternative<QString>(assumed)
                         ? Core::tr("%1 (there it is %2)").arg(spec.key, valueToText(assumed))
                         : spec.key);
        }
    }
    if (!lost.isEmpty()) {
        notices << Core::tr("The format cannot hold these settings, so the world will move differently: %1.")
                       .arg(lost.join(", "));
    }
    return notices;
}

} // namespace lifebench
