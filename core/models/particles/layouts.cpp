#include "core/models/particles/layouts.h"

namespace lifebench::particles {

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

Place startingPlace(Layout layout, std::uint32_t species, const Settings& settings, Random& random) {
    const Place size = Torus(settings).size();
    const std::size_t axes = settings.axes();
    // Braces evaluate in order, so the draws do too.
    const auto inBox = [&](const Place& low, const Place& high) {
        return Place{random.uniform(low.x, high.x), random.uniform(low.y, high.y),
                     axes == 3 ? random.uniform(low.z, high.z) : 0};
    };
    const auto inRing = [&](double innerShare, double outerShare) {
        const double largest = 0.45 * std::min({size.x, size.y, axes == 3 ? size.z : size.y});
        return size / 2 + pointInRing(innerShare * largest, outerShare * largest, axes, random);
    };
    const double from = static_cast<double>(species) / settings.species;
    const double to = (species + 1.0) / settings.species;
    switch (layout) {
    case Layout::Middle:
        return inBox(size / 4, size * 3 / 4);
    case Layout::Disc:
        return inRing(0, 1);
    case Layout::Ring:
        return inRing(0.8, 1);
    case Layout::Stripes:
        return inBox({from * size.x}, {to * size.x, size.y, size.z});
    case Layout::Rings:
        return inRing(sideOf(from, axes), sideOf(to, axes)); // Of equal volume, so of equal density.
    case Layout::Uniform:
        break;
    }
    return inBox({}, size);
}

} // namespace lifebench::particles
