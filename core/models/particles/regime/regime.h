#pragma once

#include <QString>

#include <cstdint>

namespace lifebench::particles {

/// What kind of motion the recent history of a run's metrics shows.
struct Regime {
    enum class Kind : std::uint8_t { Undecided, Static, Periodic, Chaotic, Settling, Noisy };

    /// No more of a history than its last samples is read.
    static constexpr std::size_t samplesRead = 256;

    Kind kind = Kind::Undecided; ///< Until there are enough samples.
    double period = 0;           ///< In steps. 0 if not periodic, or if the motion is so steady that no metric swings.

    /// For scripts: `static`, `periodic`, `chaotic`, `settling` or `noisy`; empty while undecided.
    [[nodiscard]] QString key() const;

    /// For people: "periodic, every 99 steps"; empty while undecided.
    [[nodiscard]] QString text() const;
};

} // namespace lifebench::particles
