#pragma once

#include "core/models/creatures/mechanics/body.h"

#include <span>

namespace lifebench::creatures {

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] double dot(Point other) const { return x * other.x + y * other.y; }
    [[nodiscard]] double length() const;
    /// Turned anticlockwise by a right angle.
    [[nodiscard]] Point turned() const { return {-y, x}; }

    bool operator==(const Point&) const = default;
};

/// Ground that is a line through points, and level beyond its ends.
class Terrain {
public:
    /// A straight piece of the ground.
    struct Stretch {
        Point from;
        Point to;
        Point along;  ///< Its direction.
        Point before; ///< That of the one before.

        [[nodiscard]] bool startsOnACrest() const { return along.dot(before.turned()) < 0; }
        [[nodiscard]] double heightAt(double x) const { return from.y + (x - from.x) * along.y / along.x; }
    };

    /// It takes one point or more, whose x rises.
    explicit Terrain(std::vector<Point> points);

    [[nodiscard]] const std::vector<Point>& points() const { return m_points; }

    /// Those that reach into this range of x. There is always one.
    [[nodiscard]] std::span<const Stretch> between(double left, double right) const;
    [[nodiscard]] double heightAt(double x) const { return between(x, x).front().heightAt(x); }

    /// Over a few metres each way, and so with no jumps.
    [[nodiscard]] double meanHeightNear(double x) const;

    /// The height of the centre of a joint that is lowered onto it at this x.
    [[nodiscard]] double restingHeight(double x) const;

    /// How far a body must be raised to rest on it, with no joint or rod inside it. It may be negative.
    [[nodiscard]] double liftFor(const Body& body, const Genome& genome) const;

private:
    std::vector<Point> m_points;
    std::vector<Stretch> m_stretches;
};

} // namespace lifebench::creatures
