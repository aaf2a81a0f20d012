#include "core/models/creatures/trial/gait.h"

#include "core/support/portable_math.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace lifebench::creatures {
namespace {

double meanHeight(const Body& body) {
    const auto heights = std::span(body.y).first(body.jointCount);
    return std::accumulate(heights.begin(), heights.end(), 0.0) / static_cast<double>(body.jointCount);
}

/// The rotation about the centre that best takes one pose to the next, in radians.
double angleBetween(const Body& from, const Body& to) {
    const std::array centers{from.meanX(), meanHeight(from), to.meanX(), meanHeight(to)};
    double across = 0;
    double along = 0;
    for (std::size_t joint = 0; joint < from.jointCount; ++joint) {
        const double fromX = from.x[joint] - centers[0];
        const double fromY = from.y[joint] - centers[1];
        const double toX = to.x[joint] - centers[2];
        const double toY = to.y[joint] - centers[3];
        across += fromX * toY - fromY * toX;
        along += fromX * toX + fromY * toY;
    }
    // By the tangent of half the angle, which needs no cases for the quadrants.
    const double run = std::sqrt(across * across + along * along) + along;
    return run > 0 ? 2 * portable::atan(across / run) : 0;
}

} // namespace

void GaitWatcher::look(const Body& body) {
    m_gait.thirds.at(static_cast<std::size_t>(3 * m_looksTaken++ / looks)) += body.meanX() - m_last.meanX();
    m_gait.tally = body.tally;
    m_gait.height += meanHeight(body) / looks;
    m_gait.turns += angleBetween(m_last, body) / (2 * std::numbers::pi);
    m_last = body;
}

} // namespace lifebench::creatures
