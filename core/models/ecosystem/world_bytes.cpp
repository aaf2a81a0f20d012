#include "core/models/ecosystem/world.h"

namespace lifebench::ecosystem {
namespace {

static_assert(sizeof(Genome) == 64 && sizeof(Birth) == 96 && sizeof(Organism) == 144 && sizeof(Family) == 88 &&
                  sizeof(Tally) == 56 && sizeof(Release) == 80,
              "Saved runs and hashes hold these bytes, so there is no padding");

bool liesIn(const forces::Point<2>& position, const forces::Settings& physics) {
    return position[0] >= 0 && position[0] <= physics.width && position[1] >= 0 && position[1] <= physics.height;
}

bool isSound(const Tally& tally) {
    const auto isAmount = [](double energy) { return energy >= 0 && std::isfinite(energy); };
    return tally.step >= 0 && tally.step <= maxStep && tally.nextId > 0 && tally.nextId <= maxSeed &&
           tally.sowings <= maxSeed && tally.stepsAtLimit >= 0 && tally.stepsAtLimit <= tally.step &&
           isAmount(tally.recentlyGrazed) && isAmount(tally.recentlyBitten);
}

} // namespace

void World::packPresent(QByteArray& bytes) const {
    lifebench::pack(bytes, m_tally);
    packList(bytes, m_organisms);
    packList(bytes, m_particles);
    packList(bytes, m_meadow.food);
    packList(bytes, m_meadow.ground);
}

void World::pack(QByteArray& bytes) const {
    packPresent(bytes);
    m_pedigree.pack(bytes, m_organisms);
    m_census.pack(bytes);
    packList(bytes, m_releases);
}

World::World(Habitat habitat, Seed seed, Unpacker& bytes) : World(std::move(habitat), seed) {
    constexpr Energy mostEnergy = Energy{1} << 52U;
    m_tally = bytes.take<Tally>();
    requireSoundState(isSound(m_tally));

    m_organisms = bytes.takeList<Organism>();
    std::size_t limbs = 0;
    for (OrganismId last = 0; const Organism& organism : m_organisms) {
        const Birth& birth = organism.birth;
        requireSoundState(std::exchange(last, birth.id) < birth.id && birth.id < m_tally.nextId &&
                          birth.genome.isSound() && organism.limbs >> birth.genome.size() == 0 &&
                          organism.size() >= smallestBody && organism.energy >= 0 && organism.energy <= mostEnergy &&
                          liesIn(organism.center, m_habitat.physics));
        limbs += organism.size();
    }

    m_particles = bytes.takeList<forces::Particle<2>>();
    requireSoundState(m_particles.size() == limbs && limbs <= forces::maxCount);
    for (std::uint32_t id = 0; const forces::Particle<2>& particle : m_particles) {
        requireSoundState(particle.id == id++ && particle.species < bodyKinds &&
                          liesIn(particle.position, m_habitat.physics) &&
                          Place::of(particle.velocity).length() <= forces::speedCeiling);
    }

    for (auto next = m_particles.begin(); const Organism& organism : m_organisms) {
        const auto& counts = organism.birth.genome.counts;
        for (std::uint64_t rest = organism.limbs; rest != 0; rest &= rest - 1) {
            const auto limb = static_cast<std::uint32_t>(std::countr_zero(rest));
            requireSoundState((next++->species == mouthKind) == (limb >= counts[0] + counts[1]));
        }
    }

    const std::size_t cells = m_meadow.food.size();
    m_meadow.food = bytes.takeList<std::int32_t>();
    m_meadow.ground = bytes.takeList<Ground>();
    requireSoundState(m_meadow.food.size() == cells && m_meadow.ground.size() == cells &&
                      std::ranges::min(m_meadow.food) >= 0 && std::ranges::max(m_meadow.ground) <= Ground::Rich);

    m_pedigree = Pedigree::unpack(bytes, m_organisms);
    m_census = Census::unpack(bytes, m_organisms);
    m_releases = bytes.takeList<Release>();
    for (std::uint64_t earliest = 0; const Release& release : m_releases) {
        requireSoundState(release.sowing >= earliest && release.sowing < m_tally.sowings && release.design.isSound());
        earliest = release.sowing + 1;
    }
    requireSoundState(bytes.atEnd() && (m_census.families.empty() || m_census.families.back().id < m_tally.nextId) &&
                      (m_census.counts.empty() || m_census.counts.back().step <= m_tally.step));
}

} // namespace lifebench::ecosystem
