#include "ui/models/ecosystem/follower.h"

#include <map>

namespace lifebench::ecosystem {

Mark Follower::operator()(const Frame& anyFrame) {
    const auto& frame = static_cast<const EcosystemFrame&>(anyFrame);
    const auto remoteness = [&](const Organism& other) {
        const bool isChild = other.birth.parent == m_followed.birth.id;
        return std::tuple(!isChild, other.family != m_followed.family,
                          isChild
                              ? -static_cast<double>(other.birth.id)
                              : frame.torus().offset(Place::of(m_followed.center), Place::of(other.center)).length());
    };
    if (const Organism* same = findOrganism(frame.organisms, m_followed.birth.id)) {
        m_followed = *same;
    } else if (!frame.organisms.empty()) {
        m_followed = *std::ranges::min_element(frame.organisms, {}, remoteness);
    }
    return {m_followed.center[0], m_followed.center[1], 0, static_cast<float>(2 * bodyReach), 0};
}

const Organism* typicalOrganism(const EcosystemFrame& frame) {
    std::map<OrganismId, std::vector<const Organism*>> families;
    for (const Organism& organism : frame.organisms) {
        families[organism.family].push_back(&organism);
    }
    const auto largest =
        std::ranges::max_element(families, {}, [](const auto& family) { return family.second.size(); });
    return largest == families.end() ? nullptr : largest->second[largest->second.size() / 2];
}

} // namespace lifebench::ecosystem
