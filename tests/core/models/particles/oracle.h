#pragma once

#include "core/parameters/parameters.h"
#include "core/support/data_table.h"

namespace lifebench::testing {

struct OracleParticle {
    int species;
    double x;
    double y;
    double vx;
    double vy;
    double z = 0;
    double vz = 0;
    bool borderline = false; ///< It came within rounding of a cut-off or a wall, where single precision may differ.
};

std::vector<OracleParticle> oracleParticles(const DataTable& population);

/// One step without noise, summed over all pairs in double precision. It shares no code with the real step.
std::vector<OracleParticle> oracleStep(std::vector<OracleParticle> particles, const Parameters& parameters);

/// The offset along one axis, to the nearest image if the world wraps.
double oracleOffset(double offset, const Parameters& parameters, const QString& sizeKey);

} // namespace lifebench::testing
