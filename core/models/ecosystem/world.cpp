#include "core/models/ecosystem/world.h"

#include "core/run/nudge.h"

namespace lifebench::ecosystem {

World::World(Habitat habitat, Seed seed)
    : m_habitat(std::move(habitat)), m_seed(seed), m_meadow(m_habitat), m_stepper(m_habitat.physics, seed) {}

void World::setHabitat(Habitat habitat) {
    if (habitat.torus().size() != m_habitat.torus().size() || habitat.layout != m_habitat.layout) {
        throw InputError(Core::tr("the size and the ground of an ecosystem cannot change during a run"));
    }
    m_habitat = std::move(habitat);
    m_stepper.setSettings(m_habitat.physics);
}

void World::sow(const std::vector<Genome>& genomes) {
    found(genomes, false);
}

void World::sowAtRandom(std::size_t count) {
    Random random(m_seed, {FounderStream, m_tally.sowings});
    std::vector<Genome> genomes(count);
    std::ranges::generate(genomes, [&] { return randomGenome(random); });
    sow(genomes);
}

void World::release(const std::vector<Genome>& genomes) {
    found(genomes, true);
    m_releases.push_back({m_tally.sowings - 1, m_tally.step, genomes.front()});
}

std::vector<Release> World::releasesOfLatestDesign() const {
    std::vector<Release> releases;
    std::ranges::copy_if(m_releases, std::back_inserter(releases),
                         [this](const Release& each) { return each.design == m_releases.back().design; });
    return releases;
}

void World::found(const std::vector<Genome>& genomes, bool designed) {
    std::size_t wanted = m_particles.size();
    for (const Genome& genome : genomes) {
        wanted += genome.size();
    }
    if (wanted > m_habitat.maxParticles) {
        throw InputError(Core::tr("these organisms would make %1 particles, but max_particles is %2")
                             .arg(wanted)
                             .arg(m_habitat.maxParticles));
    }
    for (std::uint64_t index = 0; const Genome& genome : genomes) {
        const OrganismId id = m_tally.nextId;
        if (!designed || index == 0 || genome != m_census.families.back().type) {
            m_census.families.push_back({.id = id, .type = genome, .designed = designed && index == 0 ? 1U : 0U});
        }
        Random random(m_seed, {FounderStream, m_tally.sowings, index++});
        const Place place{random.uniform(0, m_habitat.physics.width), random.uniform(0, m_habitat.physics.height)};
        addOrganism({.birth = {.id = id, .step = m_tally.step, .genome = genome},
                     .founder = id,
                     .family = m_census.families.back().id,
                     .sowing = m_tally.sowings},
                    place, random);
    }
    ++m_tally.sowings;
    takeCensus();
}

void World::addOrganism(Organism organism, const Place& place, Random& random) {
    constexpr double scatter = 5;
    const forces::Torus torus = m_habitat.torus();
    const Genome& genome = organism.birth.genome;
    for (std::uint32_t kind = 0; kind < bodyKinds; ++kind) {
        for (std::uint32_t left = genome.counts[kind]; left > 0; --left) {
            const Place offset{random.normal(), random.normal()};
            m_particles.push_back({.position = torus.inside(place + offset * scatter).point<2>(),
                                   .id = static_cast<std::uint32_t>(m_particles.size()),
                                   .species = kind});
        }
    }
    organism.limbs = (std::uint64_t{1} << genome.size()) - 1;
    organism.energy = std::llround(genome.size() * energyUnit / 2);
    organism.center = torus.inside(place).point<2>();
    m_pedigree.add(organism.birth);
    m_organisms.push_back(organism);
    ++m_tally.nextId;
}

void World::recall(std::uint64_t first, std::uint64_t end) {
    std::vector<Organism> organisms;
    forces::Particles<2> particles;
    for (auto next = m_particles.begin(); const Organism& organism : m_organisms) {
        const std::span body(std::exchange(next, next + organism.size()), organism.size());
        if (organism.sowing >= first && organism.sowing < end) {
            m_pedigree.bury(organism.birth.id);
            continue;
        }
        organisms.push_back(organism);
        for (forces::Particle<2> particle : body) {
            particle.id = static_cast<std::uint32_t>(particles.size());
            particles.push_back(particle);
        }
    }
    m_organisms = std::move(organisms);
    m_particles = std::move(particles);
    std::erase_if(m_releases, [&](const Release& each) { return each.sowing >= first && each.sowing < end; });
    m_wounds.clear();
    takeCensus();
}

void World::setRules(const forces::BodyRules& rules) {
    for (Organism& organism : m_organisms) {
        organism.birth.genome.rules = rules;
    }
}

void World::nudge() {
    if (m_organisms.empty()) {
        throw nobodyToNudge();
    }
    const auto richest = std::ranges::max_element(m_organisms, {}, &Organism::energy);
    const std::size_t first =
        std::transform_reduce(m_organisms.begin(), richest, std::size_t{0}, std::plus(), std::mem_fn(&Organism::size));
    float& place = m_particles[first].position[0];
    place = nudgedWithin(place, m_habitat.physics.width);
}

double World::distanceTo(const World& twin) const {
    const forces::Torus torus = m_habitat.torus();
    double sum = 0;
    double pairs = 0;
    auto other = twin.m_organisms.begin();
    std::size_t own = 0;
    std::size_t theirs = 0;
    for (const Organism& organism : m_organisms) {
        for (; other != twin.m_organisms.end() && other->birth.id < organism.birth.id; ++other) {
            theirs += other->size();
        }
        const bool isInBoth = other != twin.m_organisms.end() && other->birth.id == organism.birth.id;
        for (std::size_t limb = 0; isInBoth && limb < std::min(organism.size(), other->size()); ++limb) {
            const Place here = Place::of(m_particles[own + limb].position);
            sum += torus.offset(here, Place::of(twin.m_particles[theirs + limb].position)).length();
            ++pairs;
        }
        own += organism.size();
    }
    return pairs > 0 ? sum / pairs : std::nan("");
}

std::vector<Genome> World::genomes() const {
    std::vector<Genome> genomes(m_organisms.size());
    std::ranges::transform(m_organisms, genomes.begin(), [](const Organism& each) { return each.birth.genome; });
    return genomes;
}

void World::takeCensus() {
    if (m_census.take(m_tally.step, m_organisms)) {
        m_shownCensus.reset();
    }
}

std::unique_ptr<EcosystemFrame> World::frame() const {
    constexpr int mostPatchesAlong = 512;
    auto frame = std::make_unique<EcosystemFrame>();
    frame->width = m_habitat.physics.width;
    frame->height = m_habitat.physics.height;
    frame->age = m_tally.step;
    frame->evaluations = static_cast<std::int64_t>(m_tally.nextId - 1);
    frame->organisms = m_organisms;
    frame->dots.reserve(m_particles.size());
    for (const forces::Particle<2>& particle : m_particles) {
        frame->dots.push_back({particle.position[0], particle.position[1], particle.species});
    }
    frame->bites = m_wounds;
    frame->patchColumns = std::min(m_meadow.columns(), mostPatchesAlong);
    const int rows = std::min(m_meadow.rows(), mostPatchesAlong);
    for (int row = 0; row < rows; ++row) {
        const int first = row * m_meadow.rows() / rows * m_meadow.columns();
        for (int column = 0; column < frame->patchColumns; ++column) {
            const int place = first + column * m_meadow.columns() / frame->patchColumns;
            const auto cell = static_cast<std::size_t>(place);
            const Energy level = Energy{255} * m_meadow.food[cell] / m_habitat.foodCapacity;
            frame->patches.push_back({static_cast<std::uint8_t>(std::min<Energy>(level, 255)), m_meadow.ground[cell]});
        }
    }
    if (!m_shownCensus) {
        m_shownCensus = std::make_shared<const Census>(m_census);
    }
    frame->census = m_shownCensus;
    if (!m_releases.empty()) {
        frame->releaseStep = releasesOfLatestDesign().front().step;
    }
    frame->birthsStopped = m_tally.heldBirths > 0;
    frame->metLimit = m_tally.stepsAtLimit > 0;
    return frame;
}

} // namespace lifebench::ecosystem
