#pragma once

#include "core/evolution/engine/diagnostics.h"
#include "core/run/evolving.h"
#include "core/support/packed.h"

namespace lifebench::evolution {

/// What the engine gives every individual. A model's individuals derive from it, and add a `genome` and `fitness()`.
struct Member {
    std::int64_t id = 0;
    Step born = 0;
    Step founded = 0; ///< When its oldest ancestor came as a newcomer, if the survival tracked age then; otherwise 0.
};

/// What strategies remember beyond the living, as a state stores it.
struct StrategyMemory {
    static constexpr SectionKind section{"strategy"};
    static constexpr std::size_t largestArchive = 500;

    /// Throws InputError unless it fits this many living, whose descriptors are shaped like `sample`.
    static StrategyMemory from(const StateSections& sections, std::size_t living, const Descriptor& sample);
    /// Empty if there is nothing to remember, so that it then adds nothing to a hash.
    [[nodiscard]] QByteArray packed() const;

    std::vector<Step> founded; ///< Of the living, best first.
    std::vector<Descriptor> archive;
};

/// The whole state of an evolution. An individual never changes once scored, so generations and frames share it.
template <typename Individual> struct Population {
    using Pointer = std::shared_ptr<const Individual>;

    Step generation = 0;
    std::int64_t nextId = 0;
    std::int64_t evaluations = 0;
    /// The generation that would pass this many evaluations stops there. Later ones are whole.
    std::int64_t budget = 0;
    std::vector<Pointer> ranked; ///< Best first; a tie goes to the lower id.
    Pointer bestSoFar;
    std::vector<Descriptor> archive; ///< A sample of past behaviours, oldest first.
    Diagnostics diagnostics;
    std::vector<Improvement> improvements; ///< Among those that were scored last. They are not saved.

    /// The share that has the genome of the best.
    [[nodiscard]] double bestShare() const {
        double copies = 0;
        for (auto each = ranked.begin(); each != ranked.end() && (*each)->fitness() == ranked.front()->fitness();
             ++each) {
            copies += (*each)->genome == ranked.front()->genome ? 1 : 0;
        }
        return copies / static_cast<double>(ranked.size());
    }

    /// The higher of `before` and the best that the last generation had scored at this count of evaluations.
    [[nodiscard]] double bestAt(std::int64_t count, double before) const {
        for (const Improvement& improvement : improvements) {
            before = improvement.evaluations <= count ? std::max(before, improvement.score) : before;
        }
        return before;
    }

    [[nodiscard]] QByteArray packedMemory() const {
        StrategyMemory memory{{}, archive};
        for (const Pointer& each : ranked) {
            memory.founded.push_back(each->founded);
        }
        return memory.packed();
    }

    /// The model's own section, and the engine's.
    [[nodiscard]] QByteArray packedWith(const StateSection& own) const {
        return packSections(
            {own, {StrategyMemory::section, packedMemory()}, {Diagnostics::section, diagnostics.packed()}});
    }

    /// Takes the living, best first, and what the engine's sections add. Throws InputError if they are damaged.
    void restore(std::vector<Individual> living, const StateSections& sections, const Descriptor& sample) {
        StrategyMemory memory = StrategyMemory::from(sections, living.size(), sample);
        for (std::size_t place = 0; place < living.size(); ++place) {
            requireSoundState(place == 0 || living[place].fitness() <= ranked.back()->fitness());
            living[place].founded = memory.founded[place];
            ranked.push_back(std::make_shared<const Individual>(std::move(living[place])));
        }
        archive = std::move(memory.archive);
        diagnostics = Diagnostics::from(sections);
    }
};

} // namespace lifebench::evolution
