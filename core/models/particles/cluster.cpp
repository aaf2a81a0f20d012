#include "core/models/particles/cluster.h"

#include "core/models/particles/torus.h"

namespace lifebench::particles {
namespace {

double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace

Cluster::Cluster(const ParticleFrame& frame, QPointF place, double radius) : m_center(place), m_radius(radius) {
    gather(frame, 8);
}

void Cluster::follow(const ParticleFrame& frame) {
    // Erasing renumbers the particles, and then the place is all there is to go by.
    if (frame.dots.size() == m_population && !m_members.empty()) {
        const Torus torus(frame.width, frame.height, frame.wraps);
        std::vector<double> across;
        std::vector<double> down;
        for (const Member& member : m_members) {
            const QPointF way = torus.offset(member.place, {frame.dots[member.id].x, frame.dots[member.id].y});
            across.push_back(way.x());
            down.push_back(way.y());
        }
        // The median goes with the larger part when a cluster splits.
        m_center = torus.inside(m_center + QPointF(medianOf(across), medianOf(down)));
    }
    gather(frame, 1);
}

void Cluster::gather(const ParticleFrame& frame, int rounds) {
    const Torus torus(frame.width, frame.height, frame.wraps);
    m_population = frame.dots.size();
    for (int round = 0; round < rounds; ++round) {
        m_members.clear();
        QPointF pull;
        double weights = 0;
        for (std::size_t id = 0; id < frame.dots.size(); ++id) {
            const QPointF place(frame.dots[id].x, frame.dots[id].y);
            const QPointF way = torus.offset(m_center, place);
            // A weight that falls to nothing at the rim keeps the camera from jumping as members cross it.
            const double weight = 1 - QPointF::dotProduct(way, way) / (m_radius * m_radius);
            if (weight > 0) {
                m_members.push_back({id, place});
                pull += way * weight;
                weights += weight;
            }
        }
        if (weights > 0) {
            m_center = torus.inside(m_center + pull / weights);
        }
    }
}

} // namespace lifebench::particles
