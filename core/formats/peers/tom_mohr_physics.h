#pragma once

#include "core/parameters/changes.h"

namespace lifebench {

/// The physics.toml of a tom-mohr save, with that program's defaults. Its world is the unit square.
struct TomMohrPhysics {
    static constexpr double secondsPerStep = 0.02;
    static constexpr double importedSide = 1000; ///< What the unit square becomes, in px.

    bool periodic = true;
    double radius = 0.02;
    double friction = 0.85; ///< The share of its velocity that a particle keeps in a sixtieth of a second.
    double force = 1;

    /// Throws InputError, naming the line or key. Adds the keys that the text lacks to `assumed`, with their values.
    static TomMohrPhysics fromToml(const QString& text, QStringList& assumed);

    /// What moves as these parameters do in a square of this side.
    static TomMohrPhysics of(const Parameters& parameters, double side);

    /// Brings it within what can be imported. Returns whether that changed it.
    bool cutToRange();

    [[nodiscard]] QByteArray toml() const;

    /// The same motion in a square of the imported side, with one step for each of its steps.
    [[nodiscard]] Changes changes() const;
};

/// That program's readers take `1` for an integer, and then refuse it.
QByteArray withDecimalPoint(double value);

} // namespace lifebench
