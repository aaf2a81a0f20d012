#pragma once

#include "core/evolution/engine/strategy.h"

namespace lifebench::evolution {

/// What the next breeding will do to one of the living. A child of two parents counts half for each.
struct Prospect {
    double fitness = 0;
    double expectedChildren = 0;
    double children = 0;
    bool survives = false;
};

/// The living, best first.
using Outlook = std::vector<Prospect>;

Outlook outlookOf(const Strategy& strategy, const Pool& pool, std::span<const Origin> children,
                  std::span<const std::size_t> kept);

/// What the frame of a world that can evolve has beyond a Frame.
class Foreseeable {
public:
    virtual ~Foreseeable() = default;

    /// It may take as long as a generation. Empty if it is interrupted, or the world does not evolve.
    [[nodiscard]] virtual Outlook outlook(const Interrupt& interrupt) const = 0;
};

} // namespace lifebench::evolution
