#include "ui/models/model_uis.h"

#include "ui/models/creatures/creatures_view.h"
#include "ui/models/ecosystem/ecosystem_view.h"
#include "ui/models/floys/floys_view.h"
#include "ui/models/particles/particles_ui.h"
#include "ui/models/problems/problems_view.h"

namespace lifebench {

const std::vector<ModelUi>& allModelUis() {
    static const std::vector<ModelUi> uis{
        particles::modelUi(), floys::modelUi(), creatures::modelUi(), ecosystem::modelUi(), problems::modelUi(),
    };
    return uis;
}

const ModelUi& uiOf(const Model& model) {
    return *std::find_if(allModelUis().begin(), allModelUis().end(),
                         [&](const ModelUi& each) { return each.model == &model; });
}

CellNamer cellNamerOf(const Preset& world) {
    const auto cellName = uiOf(*world.model).cellName;
    return cellName != nullptr ? CellNamer(std::bind_front(cellName, world)) : CellNamer();
}

} // namespace lifebench
