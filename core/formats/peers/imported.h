#pragma once

#include "core/formats/own/opened.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle_model.h"

namespace lifebench {

/// Drops the binary noise of a division or subtraction, so that 4.66666 / 100 shows as 0.0466666.
inline double tidied(double value) {
    return QString::number(value, 'g', 12).toDouble();
}

/// Settings that Lifebench has and the other programs lack, at the values that turn them off, followed by `own`.
inline Changes plainPhysics(const Changes& own, const Changes& walls = {}) {
    Changes changes{{particles::keys::update, QString("together")},
                    {particles::keys::minDistance, 0.0},
                    {particles::keys::maxSpeed, 0.0},
                    {particles::keys::dt, 1.0},
                    {particles::keys::initialSpeed, 0.0},
                    {particles::keys::centerPull, 0.0},
                    {particles::keys::noise, 0.0}};
    changes.insert(changes.end(), own.begin(), own.end());
    changes.insert(changes.end(), walls.begin(), walls.end());
    return changes;
}

/// hunar4321's programs add a tenth of the depth into the margin after their friction, and Lifebench before it.
inline Changes hunarWalls(double margin, double friction) {
    const double most = particles::model().info().parameters.at(particles::keys::wallPush).maximum;
    return {{"wall_margin", margin}, {"wall_push", tidied(0.1 / std::max(friction, 0.1 / most))}};
}

/// A particle world with what a program never varies, and then what its file holds.
inline Opened importedWorld(Changes fixed, const Changes& held, Seed seed, const QStringList& notices) {
    fixed.insert(fixed.end(), held.begin(), held.end());
    return {.preset = Preset::of(particles::model(), fixed, seed), .notices = notices, .imported = true};
}

/// Throws InputError, naming `place` as the other program does, unless the number is in the range.
inline double numberWithin(double number, const QString& place, double minimum, double maximum,
                           ValueType type = ValueType::Real) {
    ParameterSpec{.key = {}, .label = {}, .help = {}, .type = type, .minimum = minimum, .maximum = maximum}.checkNumber(
        number, place);
    return number;
}

} // namespace lifebench
