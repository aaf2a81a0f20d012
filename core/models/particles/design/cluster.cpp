#include "core/models/particles/design/cluster.h"

namespace lifebench::particles {
namespace {

double medianOf(std::vector<Place>& ways, double Place::*axis) {
    const auto middle = ways.begin() + std::ssize(ways) / 2;
    std::ranges::nth_element(ways, middle, {}, axis);
    return (*middle).*axis;
}

Place placeOf(const ParticleFrame::Dot& dot) {
    return {dot.x, dot.y, dot.z};
}

} // namespace

Cluster::Cluster(const ParticleFrame& frame, const Place& place, double radius) : m_center(place), m_radius(radius) {
    gather(frame, 8);
}

void Cluster::follow(const ParticleFrame& frame) {
    // Erasing renumbers the particles, and then the place is all there is to go by.
    if (frame.dots.size() == m_population && !m_members.empty()) {
        const Torus torus = frame.torus();
        std::vector<Place> ways;
        ways.reserve(m_members.size());
        for (const Member& member : m_members) {
            ways.push_back(torus.offset(member.place, placeOf(frame.dots[member.id])));
        }
        // The median goes with the larger part when a cluster splits.
        m_center = torus.inside(m_center +
                                Place{medianOf(ways, &Place::x), medianOf(ways, &Place::y), medianOf(ways, &Place::z)});
    }
    gather(frame, 1);
}

void Cluster::gather(const ParticleFrame& frame, int rounds) {
    const Torus torus = frame.torus();
    m_population = frame.dots.size();
    for (int round = 0; round < rounds; ++round) {
        m_members.clear();
        Place pull;
        double weights = 0;
        for (std::size_t id = 0; id < frame.dots.size(); ++id) {
            const Place place = placeOf(frame.dots[id]);
            const Place way = torus.offset(m_center, place);
            // A weight that falls to nothing at the rim keeps the camera from jumping as members cross it.
            const double weight = 1 - way.dot(way) / (m_radius * m_radius);
            if (weight > 0) {
                m_members.push_back({id, place});
                pull = pull + way * weight;
                weights += weight;
            }
        }
        if (weights > 0) {
            m_center = torus.inside(m_center + pull / weights);
        }
    }
}

} // namespace lifebench::particles
