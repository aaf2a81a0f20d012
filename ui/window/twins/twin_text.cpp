#include "ui/window/twins/twin_text.h"

#include "ui/charts/figure/figure.h"
#include "ui/document/session.h"
#include "ui/document/twin_keeper.h"
#include "ui/models/model_uis.h"

namespace lifebench {
namespace {

class TwinText {
    Q_DECLARE_TR_FUNCTIONS(lifebench::TwinText)
};

QString shareOfDifference(const Difference& difference, const Preset& preset) {
    if (!difference.change) {
        return TwinText::tr("seed %1").arg(preset.seed);
    }
    const Change& change = *difference.change;
    Value value = preset.model->effectiveValue(preset.parameters, change.key);
    if (const auto* table = std::get_if<Table>(&value);
        table != nullptr && table->contains(change.row, change.column)) {
        value = double{table->at(change.row, change.column)};
    } else if (const auto* list = std::get_if<NumberList>(&value);
               list != nullptr && change.isCell() && change.row < std::ssize(*list)) {
        value = double{(*list)[static_cast<std::size_t>(change.row)]};
    }
    const Setting setting(preset.model->info().parameters, change.address());
    return setting.name(cellNamerOf(preset)) + " = " + setting.text(valueToJson(value));
}

} // namespace

std::array<QString, 2> twinTitles(const Session& session) {
    const TwinState& twin = *session.twins().state();
    if (twin.difference->isNudge()) {
        return {TwinText::tr("Original world"), TwinText::tr("Twin: one individual nudged")};
    }
    return {TwinText::tr("Original: %1").arg(shareOfDifference(*twin.difference, session.document().preset())),
            TwinText::tr("Twin: %1").arg(shareOfDifference(*twin.difference, twin.preset))};
}

std::array<QColor, 2> twinColors() {
    return {seriesColor(0), seriesColor(1)};
}

} // namespace lifebench
