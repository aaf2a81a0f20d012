#include "core/models/particles/regime/regime.h"

#include "core/support/translatable.h"

#include <cmath>

namespace lifebench::particles {

QString Regime::key() const {
    return QStringList{{}, "static", "periodic", "chaotic", "settling", "noisy"}.at(static_cast<qsizetype>(kind));
}

QString Regime::text() const {
    switch (kind) {
    case Kind::Static:
        return Core::tr("static");
    case Kind::Periodic:
        return period > 0 ? Core::tr("periodic, every %L1 steps").arg(std::llround(period))
                          : Core::tr("periodic, in steady motion");
    case Kind::Chaotic:
        return Core::tr("chaotic");
    case Kind::Settling:
        return Core::tr("settling");
    case Kind::Noisy:
        return Core::tr("noisy");
    case Kind::Undecided:
        break;
    }
    return {};
}

} // namespace lifebench::particles
