#include "core/models/ecosystem/world.h"

#include <hwy/cache_control.h>

namespace lifebench::ecosystem {
namespace {

/// How many particles before it is needed a scattered place in memory is sent for.
constexpr std::size_t ahead = 64;

/// The mouths are the last of a genome's particles.
int grazersOf(const Organism& organism) {
    const Genome& genome = organism.birth.genome;
    return std::popcount(organism.limbs & ((std::uint64_t{1} << (genome.size() - genome.counts[mouthKind])) - 1));
}

} // namespace

bool World::advance(const Interrupt& interrupt) {
    constexpr double memory = 0.99;
    constexpr Step stepsBetweenTidyings = 500;
    listBodies();
    m_spare = m_particles; // The world stays as it is until all that can be interrupted is done.
    if (!m_stepper.advance(m_spare, m_tally.step, interrupt, &m_bodies)) {
        return false;
    }
    // Mouths choose their victims where all stood before they moved.
    const std::optional<std::vector<Bite>> bites = findBites(m_stepper.sorted(), m_bodies, m_habitat, interrupt);
    if (!bites) {
        return false;
    }
    for (std::size_t slot = 0; slot < m_spare.size(); ++slot) {
        hwy::Prefetch(&m_particles[m_spare[std::min(slot + ahead, m_spare.size() - 1)].id]);
        forces::Particle<2>& particle = m_particles[m_spare[slot].id];
        particle = m_spare[slot];
        particle.travel = {};
    }
    ++m_tally.step;

    m_ledger = {};
    bite(*bites);
    graze();
    m_ledger.regrown = m_meadow.regrow(m_habitat);
    ageAndCull();
    breed();

    m_tally.recentlyGrazed = memory * m_tally.recentlyGrazed + static_cast<double>(m_ledger.grazed);
    m_tally.recentlyBitten = memory * m_tally.recentlyBitten + static_cast<double>(m_ledger.bitten);
    takeCensus();
    if (m_tally.step % stepsBetweenTidyings == 0) {
        m_census.forgetUnneeded(m_organisms);
    }
    return true;
}

void World::listBodies() {
    m_bodies.rules.clear();
    m_bodies.ofParticle.resize(m_particles.size());
    for (auto next = m_bodies.ofParticle.begin(); const Organism& organism : m_organisms) {
        next = std::fill_n(next, organism.size(), static_cast<std::uint32_t>(m_bodies.rules.size()));
        m_bodies.rules.push_back(organism.birth.genome.rules);
    }
}

void World::bite(const std::vector<Bite>& bites) {
    m_wounds.clear();
    for (const auto [mouth, victim] : bites) {
        Energy& held = m_organisms[m_bodies.ofParticle[victim]].energy;
        const Energy taken = std::min(held, m_habitat.bite);
        const Energy gained = std::llround(static_cast<double>(taken) * m_habitat.biteYield);
        held -= taken;
        m_organisms[m_bodies.ofParticle[mouth]].energy += gained;
        m_ledger.bitten += taken;
        m_ledger.lostInBites += taken - gained;
        if (taken > 0) {
            m_wounds.push_back({m_particles[mouth].position, m_particles[victim].position});
        }
    }
}

void World::graze() {
    m_grazersInCell.resize(m_meadow.food.size());
    // Organisms lie all over the meadow, so their cells are found first, and fetched from memory before they are due.
    std::vector<std::uint32_t> cells(m_particles.size() + ahead);
    std::size_t grazers = 0;
    for (const forces::Particle<2>& particle : m_particles) {
        cells[grazers] = m_meadow.cellAt(particle.position);
        grazers += particle.species != mouthKind ? 1 : 0;
    }
    const std::span food(m_meadow.food);
    const std::span sharers(m_grazersInCell);
    for (std::size_t index = 0; index < grazers; ++index) {
        hwy::Prefetch(&sharers[cells[index + ahead]]);
        hwy::Prefetch(&food[cells[index + ahead]]);
        ++sharers[cells[index]];
    }
    // Each takes its share of what the ones before it left, so the shares differ by a millionth at most.
    const auto most = static_cast<std::uint32_t>(m_habitat.graze);
    for (auto next = cells.begin(); Organism & organism : m_organisms) {
        Energy gained = 0;
        for (const auto end = next + grazersOf(organism); next != end; ++next) {
            const std::uint32_t portion = std::min(most, static_cast<std::uint32_t>(food[*next]) / sharers[*next]--);
            food[*next] -= static_cast<std::int32_t>(portion);
            gained += portion;
        }
        organism.energy += gained;
        m_ledger.grazed += gained;
    }
}

std::size_t World::keepTogether(Organism& organism, std::span<forces::Particle<2>> body) const {
    const forces::Torus torus = m_habitat.torus();
    // Offsets are taken from the last centre, since a mean of positions is wrong across an edge.
    const Place before = Place::of(organism.center);
    std::array<forces::Point<2>, bodyKinds * mostOfAKind> offsets;
    Place shift;
    for (std::size_t index = 0; index < body.size(); ++index) {
        const Place offset = torus.offset(before, Place::of(body[index].position));
        offsets[index] = offset.point<2>();
        shift = shift + offset;
    }
    shift = shift / static_cast<double>(body.size());
    organism.center = torus.inside(before + shift).point<2>();
    std::size_t kept = 0;
    std::uint64_t rest = organism.limbs;
    for (std::size_t index = 0; index < body.size(); ++index, rest &= rest - 1) {
        if (const Place way = Place::of(offsets[index]) - shift; way.dot(way) > bodyReach * bodyReach) {
            organism.limbs &= ~(std::uint64_t{1} << std::countr_zero(rest));
        } else {
            body[kept++] = body[index];
        }
    }
    return kept;
}

void World::ageAndCull() {
    auto survivor = m_organisms.begin();
    std::uint32_t placed = 0;
    for (auto next = m_particles.begin(); Organism & organism : m_organisms) {
        const std::uint32_t size = organism.size();
        const std::span body(std::exchange(next, next + size), size);
        const Energy cost = std::min(organism.energy, m_habitat.upkeep + m_habitat.particleUpkeep * size);
        organism.energy -= cost;
        m_ledger.paid += cost;
        const std::size_t kept = keepTogether(organism, body);
        if (organism.energy == 0 || kept < smallestBody || m_tally.step - organism.birth.step >= m_habitat.lifespan) {
            m_ledger.leftByTheDead += organism.energy;
            m_pedigree.bury(organism.birth.id);
            continue;
        }
        for (forces::Particle<2> particle : body.first(kept)) {
            particle.id = placed;
            m_particles[placed++] = particle;
        }
        *survivor++ = organism;
    }
    m_organisms.erase(survivor, m_organisms.end());
    m_particles.resize(placed);
}

void World::breed() {
    constexpr double readiness = 1.5;
    constexpr double birthDistance = 45;
    m_tally.heldBirths = 0;
    for (std::size_t index = 0, parents = m_organisms.size(); index < parents; ++index) {
        Organism& parent = m_organisms[index];
        if (static_cast<double>(parent.energy) < readiness * energyUnit * parent.birth.genome.size()) {
            continue;
        }
        Random random(m_seed, {BirthStream, static_cast<std::uint64_t>(m_tally.step), parent.birth.id});
        Organism child = parent;
        child.birth = {m_tally.nextId, parent.birth.id, m_tally.step, parent.birth.generation + 1,
                       mutated(parent.birth.genome, m_habitat.mutation, random)};
        const Energy price = std::llround(child.birth.genome.size() * energyUnit);
        if (m_particles.size() + child.birth.genome.size() > m_habitat.maxParticles) {
            ++m_tally.heldBirths;
        } else if (price <= parent.energy) {
            parent.energy -= price;
            const Place place = Place::of(parent.center) + forces::pointInRing(birthDistance, birthDistance, 2, random);
            chooseFamily(child, random);
            addOrganism(child, place, random);
            m_ledger.paid += price - m_organisms.back().energy;
        }
    }
    m_tally.stepsAtLimit += m_tally.heldBirths > 0 ? 1 : 0;
}

void World::chooseFamily(Organism& child, Random& random) {
    constexpr double familyBreadth = 2;
    // Drawn in any case, so that families have no bearing on what happens.
    const double turn = random.uniform(-0.08, 0.08);
    Genome& genome = child.birth.genome;
    if (squaredDistance(genome, m_census.families[m_census.placeOf(child.family)].type) > familyBreadth) {
        genome.hue = turnedHue(genome.hue, turn + std::copysign(0.07, turn));
        m_census.families.push_back({.id = child.birth.id, .parent = child.family, .type = genome});
        child.family = child.birth.id;
    }
}

} // namespace lifebench::ecosystem
