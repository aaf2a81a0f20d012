#include "core/formats/peers/tom_mohr_physics.h"

#include "core/formats/peers/imported.h"
#include "core/models/particles/keys.h"
#include "core/support/portable_math.h"
#include "core/text/number_text.h"
#include "core/text/spelling.h"

#include <toml++/toml.h>

#include <cmath>
#include <limits>

namespace lifebench {
namespace {

constexpr double frictionPeriodsPerStep = 60 * TomMohrPhysics::secondsPerStep;
constexpr double widestRadius = 1000;
constexpr double strongestForce = 1e12;

/// What a force and a radius of 1 come to as a `force_scale`, before friction.
constexpr double unitPush =
    TomMohrPhysics::importedSide * TomMohrPhysics::secondsPerStep * TomMohrPhysics::secondsPerStep;

double greatestPush() {
    return particles::model().info().parameters.at(particles::keys::forceScale).maximum;
}

/// For a share from 0 to 1. The C library's pow would tie an imported world to the processor.
double shareToThePower(double share, double exponent) {
    return share < 1e-100 ? 0 : std::min(1.0, portable::exp(exponent * portable::log(share)));
}

toml::table parseToml(const QString& text) {
    // toml++ recurses once for each part of a dotted key.
    constexpr qsizetype longest = 4096;
    if (text.size() > longest) {
        throw InputError(Core::tr("it is longer than the limit of %1 characters").arg(longest));
    }
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        throw InputError(Core::tr("it is not valid TOML: %1 at line %2")
                             .arg(QString::fromUtf8(error.what()), QString::number(error.source().begin.line)));
    }
}

} // namespace

TomMohrPhysics TomMohrPhysics::fromToml(const QString& text, QStringList& assumed) {
    const toml::table table = parseToml(text);
    const QStringList known{"boundaries", "radius", "friction", "force"};
    for (const auto& entry : table) {
        if (const QString key = QString::fromStdString(std::string(entry.first.str())); !known.contains(key)) {
            throw unknownKey(key, known);
        }
    }
    TomMohrPhysics physics;
    if (!table.contains("boundaries")) {
        assumed << "boundaries = periodic";
    } else if (const auto* word = table["boundaries"].as_string()) {
        physics.periodic = word->get() == "periodic";
    } else {
        throw InputError(Core::tr("%1 must be %2").arg("boundaries", Core::tr("text in quotes")));
    }
    const auto read = [&](const char* key, double& value, double maximum) {
        if (!table.contains(key)) {
            assumed << QString::fromLatin1(key) + " = " + formatNumber(value);
            return;
        }
        const std::optional<double> number = table[key].value<double>();
        if (!number) {
            throw InputError(Core::tr("%1 must be a number from %2 to %3").arg(key, "0", formatNumber(maximum)));
        }
        value = numberWithin(*number, key, 0, maximum);
    };
    read("radius", physics.radius, widestRadius);
    read("friction", physics.friction, 1);
    read("force", physics.force, strongestForce);
    return physics;
}

TomMohrPhysics TomMohrPhysics::of(const Parameters& parameters, double side) {
    const double radius = std::max(parameters.real(particles::keys::radius), 1e-6);
    const double friction = parameters.real(particles::keys::friction);
    const double dt = parameters.real(particles::keys::dt);
    // It adds the force after its friction, and scales it by the radius.
    return {.periodic = parameters.choice(particles::keys::boundary) == u"wrap",
            .radius = tidied(radius / side),
            .friction = tidied(shareToThePower(friction, 1 / frictionPeriodsPerStep)),
            .force = tidied(parameters.real(particles::keys::forceScale) * dt * dt * friction /
                            (radius * secondsPerStep * secondsPerStep))};
}

bool TomMohrPhysics::cutToRange() {
    const std::pair before(radius, force);
    constexpr double roomForRounding = 0.999999;
    radius = std::min(radius, widestRadius);
    force = std::min({force, strongestForce, tidied(roomForRounding * greatestPush() / (radius * unitPush))});
    return before != std::pair(radius, force);
}

QByteArray TomMohrPhysics::toml() const {
    return "boundaries = \"" + QByteArray(periodic ? "periodic" : "clamped") + "\"\n" +
           "radius = " + withDecimalPoint(radius) + "\nfriction = " + withDecimalPoint(friction) +
           "\nforce = " + withDecimalPoint(force) + '\n';
}

Changes TomMohrPhysics::changes() const {
    // Lifebench applies the friction to the force as well, so it is divided out, and cannot be quite 0.
    const double push = force * radius * importedSide * secondsPerStep * secondsPerStep;
    const double mostScale = greatestPush();
    numberWithin(push, QStringLiteral("force * radius * 0.4"), 0, mostScale);
    const double kept = std::max({shareToThePower(friction, frictionPeriodsPerStep), push / mostScale, 1e-6});
    return {{"boundary", QString(periodic ? "wrap" : "clamp")},
            {"radius", tidied(radius * importedSide)},
            {"friction", tidied(kept)},
            {"force_scale", tidied(push / kept)}};
}

QByteArray withDecimalPoint(double value) {
    QByteArray text = formatNumber(value).toLatin1();
    return text.contains('.') ? text : text.insert(text.contains('e') ? text.indexOf('e') : text.size(), ".0");
}

} // namespace lifebench
