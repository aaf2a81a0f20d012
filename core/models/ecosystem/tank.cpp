#include "core/models/ecosystem/tank.h"

namespace lifebench::ecosystem {
namespace {

Habitat tankFor(const Parameters& parameters) {
    Habitat habitat = Habitat::from(parameters);
    // No force reaches round the world.
    habitat.physics.width = habitat.physics.height = std::max(320.0F, 2 * habitat.physics.largestRadius);
    habitat.layout = GroundLayout::Even;
    habitat.upkeep = habitat.particleUpkeep = 0;
    habitat.lifespan = maxStep;
    return habitat;
}

} // namespace

Tank::Tank(const Parameters& parameters, const Genome& genome) : m_world(tankFor(parameters), 0), m_genome(genome) {
    restock();
}

void Tank::setGenome(const Genome& genome) {
    const bool isWhole = m_genome.counts == genome.counts && m_world.particles().size() == genome.size();
    m_genome = genome;
    if (isWhole) {
        m_world.setRules(genome.rules);
    } else {
        restock();
    }
}

void Tank::advance() {
    m_world.advance();
    if (m_world.organisms().empty()) {
        restock();
    }
}

void Tank::restock() {
    Habitat habitat = m_world.habitat();
    m_world.recall(0, m_world.tally().sowings);
    habitat.maxParticles = m_genome.size();
    m_world.setHabitat(habitat);
    m_world.sow({m_genome});
    habitat.maxParticles = 0;
    m_world.setHabitat(habitat);
}

} // namespace lifebench::ecosystem
