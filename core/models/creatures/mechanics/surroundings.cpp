#include "core/models/creatures/mechanics/surroundings.h"

#include <cmath>
#include <limits>

namespace lifebench::creatures {
namespace {

/// What is this near counts even while it moves away, since another contact may turn it round.
constexpr double contactMargin = 0.02;

/// The point of a stretch that is nearest to `at`, if it is within `radius` and no neighbour has a nearer one. So where
/// two stretches join, the one ahead puts no edge in the way of a ball that slides along the other.
std::optional<Point> nearestOn(const Terrain::Stretch& stretch, Point at, double radius) {
    if (at.x < stretch.from.x - radius || at.x > stretch.to.x + radius) {
        return std::nullopt;
    }
    const Point offset = at - stretch.from;
    const Point up = stretch.along.turned();
    if (offset.dot(stretch.along) >= 0) {
        const double height = offset.dot(up);
        const bool isOver = (at - stretch.to).dot(stretch.along) <= 0 && height > 0 && height < radius;
        return isOver ? std::optional(at - up * height) : std::nullopt;
    }
    const bool isAtCorner = offset.dot(stretch.before) > 0 && offset.dot(up + stretch.before.turned()) > 0;
    return isAtCorner && offset.dot(offset) < radius * radius ? std::optional(stretch.from) : std::nullopt;
}

Touch touchBetween(Point centre, Point ground) {
    const double distance = std::max((centre - ground).length(), 1e-12);
    return {(centre - ground) * (1 / distance), distance - jointRadius};
}

} // namespace

void Touches::add(const Touch& touch) {
    if (m_count < most) {
        m_touches[m_count++] = touch;
    } else if (Touch& farthest = *std::ranges::max_element(m_touches, {}, &Touch::gap); touch.gap < farthest.gap) {
        farthest = touch;
    }
}

Surroundings::Surroundings(const Terrain& terrain, const Body& body, double timeStep)
    : m_body(body), m_timeStep(timeStep) {
    double left = body.x[0];
    double right = left;
    for (std::size_t joint = 0; joint < body.jointCount; ++joint) {
        left = std::min(left, body.x[joint]);
        right = std::max(right, body.x[joint]);
        m_reach = std::max(m_reach, std::abs(body.vx[joint]) + std::abs(body.vy[joint]));
    }
    m_reach = std::min(m_reach, 2 * brokenSpeed) * timeStep + contactMargin;
    m_stretches = terrain.between(left - m_reach - jointRadius, right + m_reach + jointRadius);
    m_highest = m_stretches.front().from.y;
    for (const Terrain::Stretch& stretch : m_stretches) {
        m_highest = std::max(m_highest, stretch.to.y);
    }
}

Touches Surroundings::ofJoint(std::size_t joint) const {
    Touches touches;
    const Point start = placeOf(joint);
    if (start.y > m_highest + jointRadius + m_reach) {
        return touches;
    }
    for (const Terrain::Stretch& stretch : m_stretches) {
        if (const std::optional<Point> ground = nearestOn(stretch, start, jointRadius + contactMargin)) {
            touches.add(touchBetween(start, *ground));
        }
    }
    // It slides along what it has met, in strides too short to bring its centre to the ground.
    constexpr double longestStride = 0.6 * jointRadius;
    const Point move = moveOf(joint);
    const double way = std::min(move.length(), m_reach);
    const int strides = way > contactMargin ? 1 + static_cast<int>(way / longestStride) : 0;
    Point at = start;
    for (int stride = 0; stride < strides; ++stride) {
        at = at + move * (1.0 / strides);
        for (const Touch& touch : touches.all()) {
            at = at - touch.normal * std::min(0.0, touch.gap + (at - start).dot(touch.normal));
        }
        for (const Terrain::Stretch& stretch : m_stretches) {
            if (const std::optional<Point> ground = nearestOn(stretch, at, jointRadius - 1e-6)) {
                Touch touch = touchBetween(at, *ground);
                at = at - touch.normal * touch.gap;
                touch.gap = (start - *ground).dot(touch.normal) - jointRadius;
                // Round a corner, the start may lie behind that face, and must not be thrown out of it.
                touches.add(touch.gap >= 0 ? touch : touchBetween(start, *ground));
            }
        }
    }
    return touches;
}

Touches Surroundings::ofRod(std::size_t a, std::size_t b) const {
    Touches touches;
    const Point from = placeOf(a);
    const Point rod = placeOf(b) - from;
    const double lowest = std::min(from.y, m_body.y[b]) - rodThickness / 2 - m_reach;
    for (const Terrain::Stretch& stretch : m_stretches.subspan(lowest < m_highest ? 1 : m_stretches.size())) {
        const Point crest = stretch.from - from;
        const double along = crest.dot(rod);
        if (stretch.from.y < lowest || along <= 0 || along >= rod.dot(rod) || !stretch.startsOnACrest()) {
            continue;
        }
        const Point normal = rod.turned() * (1 / rod.length());
        const double distance = -crest.dot(normal);
        // Between the ends, the crest belongs underneath, even if it has got through.
        const bool isSpanned = crest.x * (rod.x - crest.x) > 0;
        const double side = (isSpanned ? normal.y : distance) > 0 ? 1 : -1;
        const Touch touch{normal * side, side * distance - rodThickness / 2, along / rod.dot(rod)};
        const Point move = moveOf(a) * (1 - touch.place) + moveOf(b) * touch.place;
        // A crest that will have slipped past the rod's end by the time the gap closes is the joint's affair.
        const double closing = -move.dot(touch.normal);
        const auto meetsRod = [&] {
            const double then = along - move.dot(rod) * touch.gap / closing;
            return then > 0 && then < rod.dot(rod);
        };
        if (touch.gap < contactMargin || (touch.gap < closing + contactMargin && meetsRod())) {
            touches.add(touch);
        }
    }
    return touches;
}

double Surroundings::clearance() const {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t joint = 0; joint < m_body.jointCount; ++joint) {
        const Point at = placeOf(joint);
        const auto beneath = std::find_if(m_stretches.begin(), m_stretches.end() - 1,
                                          [&](const Terrain::Stretch& each) { return each.to.x >= at.x; });
        least = std::min(least, at.y - beneath->heightAt(at.x));
    }
    return least - jointRadius;
}

} // namespace lifebench::creatures
