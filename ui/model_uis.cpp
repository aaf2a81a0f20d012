#include "ui/model_uis.h"

#include "ui/particles/particles_view.h"

namespace lifebench {

const std::vector<ModelUi>& allModelUis() {
    static const std::vector<ModelUi> uis{
        particles::modelUi(),
    };
    return uis;
}

} // namespace lifebench
