#pragma once

#include "core/run/preset.h"
#include "core/support/interrupt.h"

#include <functional>
#include <optional>

namespace lifebench::search {

/// What the long runs of a finalist have shown.
struct Confirmation {
    bool lasts = false;
    double lateSpeed = 0; ///< If the screened copy lasts, how fast it still moves at the end, in px a step.
};

enum class Copies : std::uint8_t { Both, Screened, Larger };

/// Whether a world that was screened at this `speed` goes on moving and never races, up to the option
/// `confirm_steps`, both at the size at which it was screened and in a larger copy.
/// Empty if it was interrupted, or once `isMoot` says that nobody waits for the answer.
std::optional<Confirmation> confirmationOf(const Preset& fullSize, double speed, const Parameters& options,
                                           const Interrupt& interrupt, const std::function<bool()>& isMoot = {},
                                           Copies copies = Copies::Both);

} // namespace lifebench::search
