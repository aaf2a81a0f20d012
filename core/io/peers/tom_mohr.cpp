#include "core/io/peers/tom_mohr.h"

#include "core/base/number_text.h"
#include "core/io/matrix_text.h"
#include "core/io/zip_archive.h"
#include "core/particles/population.h"

#include <cmath>

namespace lifebench {
namespace {

/// That program's world is the unit square, and one of its steps is this long.
constexpr double secondsPerStep = 0.02;
constexpr double frictionPeriodsPerStep = 60 * secondsPerStep;

/// Its reader takes `1` for an integer, and then refuses it.
QByteArray withDecimalPoint(double value) {
    const QByteArray text = formatNumber(value).toLatin1();
    return text.contains('.') ? text
                              : QByteArray::number(value, text.contains('e') ? 'e' : 'f', text.contains('e') ? 15 : 1);
}

QByteArray particlesTable(const Preset& preset, double side) {
    const double width = preset.parameters.real("width");
    const double height = preset.parameters.real("height");
    const double speedScale = preset.parameters.real("dt") / side / secondsPerStep;
    QByteArray text = "x\ty\tvx\tvy\tcolor\n";
    for (const particles::Particle& p : particles::startingPopulation(preset.parameters, preset.seed)) {
        for (const double value : {p.x / width, p.y / height, p.vx * speedScale, p.vy * speedScale}) {
            text += withDecimalPoint(value) + '\t';
        }
        text += QByteArray::number(p.species) + '\n';
    }
    return text;
}

QByteArray physicsFile(const Parameters& parameters, double side) {
    const double radius = std::max(parameters.real("radius"), 1e-6);
    const double friction = parameters.real("friction");
    const double dt = parameters.real("dt");
    // It adds the force after its friction, and scales it by the radius.
    const double force =
        parameters.real("force_scale") * dt * dt * friction / (radius * secondsPerStep * secondsPerStep);
    return "boundaries = \"" + QByteArray(parameters.choice("boundary") == u"wrap" ? "periodic" : "clamped") + "\"\n" +
           "radius = " + withDecimalPoint(radius / side) + '\n' +
           "friction = " + withDecimalPoint(std::pow(friction, 1 / frictionPeriodsPerStep)) + '\n' +
           "force = " + withDecimalPoint(force) + '\n';
}

} // namespace

Exported exportTomMohr(const Preset& preset) {
    const Parameters& parameters = preset.parameters;
    const double side = std::sqrt(parameters.real("width") * parameters.real("height")); // Keeps the density.
    const QString boundary = parameters.choice("boundary") == u"wrap" ? "wrap" : "clamp";
    Exported exported{zipArchive({{"matrix.tsv", matrixToText({parameters.table("rules"), {}}, u'\t').toUtf8()},
                                  {"particles.tsv", particlesTable(preset, side)},
                                  {"physics.toml", physicsFile(parameters, side)}}),
                      noticeOfLosses(preset, {{"law", QString("core")},
                                              {"core", 0.3},
                                              {"boundary", boundary},
                                              {"update", QString("together")},
                                              {"radii", {}},
                                              {"inner_radii", {}},
                                              {"min_distance", 0.0},
                                              {"max_speed", 0.0},
                                              {"center_pull", 0.0},
                                              {"noise", 0.0}})};
    if (parameters.real("width") != parameters.real("height")) {
        exported.notices << Core::tr("The world became a square of the same area.");
    }
    return exported;
}

} // namespace lifebench
