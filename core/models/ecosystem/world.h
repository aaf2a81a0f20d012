#pragma once

#include "core/forces/stepper.h"
#include "core/models/ecosystem/bites.h"
#include "core/models/ecosystem/frame.h"
#include "core/models/ecosystem/pedigree.h"

namespace lifebench::ecosystem {

/// The first key of each of the model's random streams. The values are part of every result.
enum Stream : std::uint8_t { FounderStream = 1, BirthStream = 2 }; // 3 is the kernel's noise.

/// Where energy came from and went in one step.
struct Ledger {
    Energy regrown = 0;
    Energy grazed = 0;
    Energy bitten = 0; ///< What the victims lost.
    Energy lostInBites = 0;
    Energy paid = 0; ///< For upkeep, and for the bodies of children.
    Energy leftByTheDead = 0;
};

/// What a world counts as it goes. Saved runs hold these bytes.
struct Tally {
    Step step = 0;
    OrganismId nextId = 1;
    std::uint64_t sowings = 0;
    Step stepsAtLimit = 0;        ///< Those in which a birth had to wait for room.
    std::uint64_t heldBirths = 0; ///< How many waited in the last step.
    double recentlyGrazed = 0;    ///< These two fade by a hundredth in each step.
    double recentlyBitten = 0;
};

/// A sowing of the user's design. Saved runs hold these bytes.
struct Release {
    std::uint64_t sowing = 0;
    Step step = 0;
    Genome design{};
};

/// An ecosystem, with the rules that move it.
class World {
public:
    /// With no organisms yet.
    World(Habitat habitat, Seed seed);

    /// Throws InputError unless `bytes` hold what pack() wrote in such a habitat.
    World(Habitat habitat, Seed seed, Unpacker& bytes);

    /// If interrupted, it returns false and has changed nothing.
    bool advance(const Interrupt& interrupt = {});

    /// Throws InputError if its size or layout differ.
    void setHabitat(Habitat habitat);

    // These bring founders to random places, as one sowing. If there is no room for all, they throw InputError.

    void sow(const std::vector<Genome>& genomes);
    void sowAtRandom(std::size_t count);
    /// Equal genomes make one family. `design_share` follows these from now on.
    void release(const std::vector<Genome>& genomes);

    /// Takes away all that descend from the sowings with these numbers.
    void recall(std::uint64_t first, std::uint64_t end);

    /// Gives every organism these rules, and leaves its body as it is.
    void setRules(const forces::BodyRules& rules);

    /// Moves one particle of the organism with the most energy. Throws InputError if none is alive.
    void nudge();
    /// Simulation::distanceTo, over the particles of the organisms that have the same number in both.
    [[nodiscard]] double distanceTo(const World& twin) const;

    [[nodiscard]] const Habitat& habitat() const { return m_habitat; }
    [[nodiscard]] const Tally& tally() const { return m_tally; }
    [[nodiscard]] const Ledger& ledger() const { return m_ledger; }
    [[nodiscard]] const std::vector<Organism>& organisms() const { return m_organisms; }
    [[nodiscard]] const forces::Particles<2>& particles() const { return m_particles; }
    [[nodiscard]] const Pedigree& pedigree() const { return m_pedigree; }
    [[nodiscard]] const Census& census() const { return m_census; }
    [[nodiscard]] const Meadow& meadow() const { return m_meadow; }
    [[nodiscard]] Meadow& meadow() { return m_meadow; }
    [[nodiscard]] std::vector<Genome> genomes() const;
    /// Every release of the design that was released last, oldest first. Those that were recalled do not count.
    [[nodiscard]] std::vector<Release> releasesOfLatestDesign() const;

    /// All that later steps depend on.
    void packPresent(QByteArray& bytes) const;
    /// That, and its past.
    void pack(QByteArray& bytes) const;

    [[nodiscard]] std::unique_ptr<EcosystemFrame> frame() const;

private:
    void listBodies();
    void bite(const std::vector<Bite>& bites);
    void graze();
    void ageAndCull();
    /// Returns how many of the particles stay with the organism, and moves those to the front.
    std::size_t keepTogether(Organism& organism, std::span<forces::Particle<2>> body) const;
    void breed();
    /// A child that has become unlike the first of its family starts one of its own, in another colour.
    void chooseFamily(Organism& child, Random& random);
    void addOrganism(Organism organism, const Place& place, Random& random);
    void found(const std::vector<Genome>& genomes, bool designed);
    void takeCensus();

    Habitat m_habitat;
    Seed m_seed;
    Tally m_tally;
    std::vector<Organism> m_organisms; ///< By rising id.
    forces::Particles<2> m_particles;  ///< Organism by organism. The id of each is its place here.
    Meadow m_meadow;
    Pedigree m_pedigree;
    Census m_census;
    std::vector<Release> m_releases; ///< By rising sowing.

    // No later step reads these.
    Ledger m_ledger;
    std::vector<EcosystemFrame::Wound> m_wounds;
    mutable std::shared_ptr<const Census> m_shownCensus; ///< Frames share it until the next count.
    forces::Stepper<2> m_stepper;
    forces::Bodies m_bodies;
    forces::Particles<2> m_spare;
    std::vector<std::uint32_t> m_grazersInCell;
};

} // namespace lifebench::ecosystem
