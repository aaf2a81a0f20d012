#pragma once

#include "core/parameters/changes.h"

#include <QColor>

namespace lifebench {

/// How a world meets a frame of another shape.
enum class Fit : std::uint8_t {
    Whole, ///< Once, with bars.
    Fill,  ///< Cut to the frame.
    Tile   ///< A torus is whole and repeats. Any other world is cut.
};

/// The part of a world's appearance that is the same for every model.
struct Look {
    static constexpr QRgb night = 0xff0a0c12;

    double fade = 1; ///< The share of the last picture that goes with each new one.
    bool threads = false;
    double glow = 0;
    QRgb ground = night;
    bool transparent = false; ///< In a picture that can be. Everywhere else the ground shows.
    Fit fit = Fit::Whole;

    static Look from(const Parameters& view);

    [[nodiscard]] bool hasTrails() const { return fade < 1; }
    [[nodiscard]] bool hasThreads() const { return threads && hasTrails(); }

    /// What lies outside the world.
    [[nodiscard]] QColor surround() const;

    /// A colour that was chosen for a dark ground, made dark enough for this one.
    [[nodiscard]] QRgb legible(const QColor& color) const;
};

/// A few view settings that go well together.
struct ReadyLook {
    Label name;
    Changes settings;
};

const std::vector<ReadyLook>& readyLooks();

} // namespace lifebench
