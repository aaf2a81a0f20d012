#include "core/formats/own/opened.h"

namespace lifebench {

void Opened::adopt(const EngineReading& reading) {
    preset.parameters = reading.parameters;
    notices = reading.notices;
}

Preset Opened::joinedTo(Preset open) const {
    if (!colors.isEmpty()) {
        open.view.set("species_colors", colors);
    }
    return ruleTable ? withRuleTable(std::move(open), *ruleTable) : open;
}

Preset withRuleTable(Preset preset, const TextMatrix& table) {
    if (!preset.model->info().parameters.contains("rules")) {
        throw InputError(Core::tr("the model \"%1\" has no rule table").arg(preset.model->info().id));
    }
    requireSquare(table.numbers);
    preset.change({{"rules", table.numbers}});
    if (!table.names.isEmpty()) {
        preset.view.set("species_names", table.names);
    }
    return preset;
}

} // namespace lifebench
