#pragma once

#include "core/models/ecosystem/frame.h"
#include "ui/view/scene.h"

namespace lifebench::ecosystem {

/// A Spotter that stays with an organism, and after its death with its youngest child or its nearest kin.
class Follower {
public:
    explicit Follower(const Organism& organism) : m_followed(organism) {}

    Mark operator()(const Frame& anyFrame);

    /// As it was last seen.
    [[nodiscard]] const Organism& followed() const { return m_followed; }

private:
    Organism m_followed;
};

/// A grown member of the largest family, or null if nobody lives.
const Organism* typicalOrganism(const EcosystemFrame& frame);

} // namespace lifebench::ecosystem
