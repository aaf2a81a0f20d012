#pragma once

#include "core/forces/settings.h"
#include "core/support/random.h"

#include <algorithm>
#include <cmath>

namespace lifebench::forces {

/// A place or an offset, for all that is not part of the step. In a plane, z is 0.
struct Place {
    double x = 0;
    double y = 0;
    double z = 0;

    template <std::size_t Axes> static Place of(const Point<Axes>& point) {
        return {point[0], point[1], Axes == 3 ? point.back() : 0};
    }
    template <std::size_t Axes> [[nodiscard]] Point<Axes> point() const {
        Point<Axes> rounded{static_cast<float>(x), static_cast<float>(y)};
        rounded.back() = static_cast<float>(Axes == 3 ? z : y);
        return rounded;
    }

    Place operator+(const Place& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Place operator-(const Place& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Place operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    Place operator/(double divisor) const { return {x / divisor, y / divisor, z / divisor}; }
    bool operator==(const Place&) const = default;

    [[nodiscard]] double dot(const Place& other) const { return x * other.x + y * other.y + z * other.z; }
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
};

/// Places and offsets in a world that may wrap. Its remainders are exact, so the same in every maths library.
class Torus {
public:
    explicit Torus(const Settings& world) : m_size{world.width, world.height, world.depth}, m_wraps(world.wraps()) {}
    Torus(const Place& size, bool wraps) : m_size(size), m_wraps(wraps) {}

    [[nodiscard]] const Place& size() const { return m_size; }

    /// The short way between two places in the world.
    [[nodiscard]] Place offset(const Place& from, const Place& to) const {
        const auto shortest = [this](double way, double size) {
            return m_wraps && 2 * std::abs(way) > size ? way - std::copysign(size, way) : way;
        };
        return {shortest(to.x - from.x, m_size.x), shortest(to.y - from.y, m_size.y),
                shortest(to.z - from.z, m_size.z)};
    }

    /// The same place on a torus; otherwise the nearest one within the walls.
    [[nodiscard]] Place inside(const Place& place) const {
        const auto bring = [this](double position, double size) {
            const double turned = m_wraps && size > 0 ? std::fmod(position, size) : position;
            return std::clamp(m_wraps && turned < 0 ? turned + size : turned, 0.0, size);
        };
        return {bring(place.x, m_size.x), bring(place.y, m_size.y), bring(place.z, m_size.z)};
    }

private:
    Place m_size;
    bool m_wraps;
};

/// A point drawn uniformly from between two circles or spheres round the origin.
Place pointInRing(double innerRadius, double outerRadius, std::size_t axes, Random& random);

} // namespace lifebench::forces
