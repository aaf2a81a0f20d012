#include "core/forces/torus.h"

namespace lifebench::forces {

Place pointInRing(double innerRadius, double outerRadius, std::size_t axes, Random& random) {
    const auto volumeOf = [axes](double radius) { return radius * radius * (axes == 3 ? radius : 1); };
    const double radius = sideOf(random.uniform(volumeOf(innerRadius), volumeOf(outerRadius)), axes);
    // Rejection gives a direction without sin and cos, which differ between processors.
    while (true) {
        const Place way{random.uniform(-1, 1), random.uniform(-1, 1), axes == 3 ? random.uniform(-1, 1) : 0};
        if (const double squared = way.dot(way); squared > 0 && squared <= 1) {
            return way * (radius / std::sqrt(squared));
        }
    }
}

} // namespace lifebench::forces
