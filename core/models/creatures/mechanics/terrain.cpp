#include "core/models/creatures/mechanics/terrain.h"

#include <cmath>
#include <limits>

namespace lifebench::creatures {
namespace {

constexpr double nowhere = -std::numeric_limits<double>::infinity();

/// The height of the centre of a ball that is lowered at `x` onto a line, which runs to the right.
double heightOnLine(Point from, Point to, double x, double radius) {
    double height = nowhere;
    for (const Point end : {from, to}) {
        if (const double room = radius * radius - (x - end.x) * (x - end.x); room > 0) {
            height = std::max(height, end.y + std::sqrt(room));
        }
    }
    const Point along = (to - from) * (1 / (to - from).length());
    if (const double touched = x + radius * along.y; along.x > 0 && touched >= from.x && touched <= to.x) {
        height = std::max(height, from.y + (touched - from.x) * along.y / along.x + radius * along.x);
    }
    return height;
}

} // namespace

double Point::length() const {
    return std::sqrt(dot(*this));
}

Terrain::Terrain(std::vector<Point> points) : m_points(std::move(points)) {
    constexpr Point beyondReach{2e4, 0};
    Point from = m_points.front() - beyondReach;
    Point before{1, 0};
    for (std::size_t index = 0; index <= m_points.size(); ++index) {
        const Point to = index < m_points.size() ? m_points[index] : m_points.back() + beyondReach;
        const double length = (to - from).length();
        m_stretches.push_back({from, to, {(to.x - from.x) / length, (to.y - from.y) / length}, before});
        from = to;
        before = m_stretches.back().along;
    }
}

std::span<const Terrain::Stretch> Terrain::between(double left, double right) const {
    const auto first = std::partition_point(m_stretches.begin(), m_stretches.end() - 1,
                                            [left](const Stretch& each) { return each.to.x < left; });
    return {first,
            std::find_if(first + 1, m_stretches.end(), [right](const Stretch& each) { return each.from.x > right; })};
}

double Terrain::meanHeightNear(double x) const {
    constexpr double reach = 3;
    double area = 0;
    for (const Stretch& stretch : between(x - reach, x + reach)) {
        const double left = std::max(stretch.from.x, x - reach);
        const double right = std::min(stretch.to.x, x + reach);
        area += (right - left) * stretch.heightAt((left + right) / 2);
    }
    return area / (2 * reach);
}

double Terrain::restingHeight(double x) const {
    double height = nowhere;
    for (const Stretch& stretch : between(x - jointRadius, x + jointRadius)) {
        height = std::max(height, heightOnLine(stretch.from, stretch.to, x, jointRadius));
    }
    return height;
}

double Terrain::liftFor(const Body& body, const Genome& genome) const {
    double lift = nowhere;
    for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
        lift = std::max(lift, restingHeight(body.x[joint]) - body.y[joint]);
    }
    for (const Muscle& muscle : genome.muscles) {
        // Upside down, a corner of the ground is a ball that comes to rest on the rod.
        Point left{body.x[muscle.a], -body.y[muscle.a]};
        Point right{body.x[muscle.b], -body.y[muscle.b]};
        if (left.x > right.x) {
            std::swap(left, right);
        }
        for (const Stretch& stretch : between(left.x - rodThickness, right.x + rodThickness)) {
            lift = std::max(lift, heightOnLine(left, right, stretch.from.x, rodThickness / 2) + stretch.from.y);
        }
    }
    return lift;
}

} // namespace lifebench::creatures
