#include "core/models/particles/layouts.h"

namespace lifebench::particles {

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
