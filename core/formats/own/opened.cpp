#include "core/formats/own/opened.h"
#include "core/models/particles/keys.h"

namespace lifebench {

void Opened::adopt(const EngineReading& reading) {
    preset.parameters = reading.parameters;
    notices = reading.notices;
}

Preset Opened::joinedTo(Preset open) const {
    if (!colors.isEmpty()) {
        open.view.set(particles::keys::speciesColors, colors);
    }
    return ruleTable ? withRuleTable(std::move(open), *ruleTable) : open;
}

Preset withRuleTable(Preset preset, const TextMatrix& table) {
    if (!preset.model->info().parameters.contains(particles::keys::rules)) {
        throw InputError(Core::tr("the model \"%1\" has no rule table").arg(preset.model->info().id));
    }
    requireSquare(table.numbers);
    preset.change({{particles::keys::rules, table.numbers}});
    if (!table.names.isEmpty()) {
        preset.view.set(particles::keys::speciesNames, table.names);
    }
    return preset;
}

} // namespace lifebench
