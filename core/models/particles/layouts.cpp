#include "core/models/particles/layouts.h"

#include <algorithm>
#include <cmath>

namespace lifebench::particles {

QPointF pointInRing(double innerRadius, double outerRadius, Random& random) {
    const double radius = std::sqrt(random.uniform(innerRadius * innerRadius, outerRadius * outerRadius));
    // Rejection gives a direction without sin and cos, which differ between processors.
    while (true) {
        const double x = random.uniform(-1, 1);
        const double y = random.uniform(-1, 1);
        const double squared = x * x + y * y;
        if (squared > 0 && squared <= 1) {
            return QPointF(x, y) * (radius / std::sqrt(squared));
        }
    }
}

QPointF startingPlace(Layout layout, std::uint32_t species, const Settings& settings, Random& random) {
    const double width = settings.width;
    const double height = settings.height;
    const auto inBox = [&](QPointF low, QPointF high) {
        const double x = random.uniform(low.x(), high.x());
        return QPointF(x, random.uniform(low.y(), high.y()));
    };
    const auto inRing = [&](double innerShare, double outerShare) {
        const double largest = 0.45 * std::min(width, height);
        return QPointF(width, height) / 2 + pointInRing(innerShare * largest, outerShare * largest, random);
    };
    const double from = static_cast<double>(species) / settings.species;
    const double to = (species + 1.0) / settings.species;
    switch (layout) {
    case Layout::Middle:
        return inBox({width / 4, height / 4}, {width * 3 / 4, height * 3 / 4});
    case Layout::Disc:
        return inRing(0, 1);
    case Layout::Ring:
        return inRing(0.8, 1);
    case Layout::Stripes:
        return inBox({from * width, 0}, {to * width, height});
    case Layout::Rings:
        return inRing(std::sqrt(from), std::sqrt(to)); // Of equal area, so of equal density.
    case Layout::Uniform:
        break;
    }
    return inBox({0, 0}, {width, height});
}

} // namespace lifebench::particles
