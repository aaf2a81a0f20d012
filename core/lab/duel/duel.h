#pragma once

#include "core/models/ecosystem/meadow.h"
#include "core/run/job.h"
#include "core/run/run.h"

namespace lifebench::lab {

/// One of the two populations of a duel: that of a run at some step, or else a list of genomes.
struct Duelist {
    /// The run at another step, before or after the one that it has reached.
    static Duelist of(RunRecord record, std::optional<Step> step = {});
    /// A run that has yet to begin.
    static Duelist of(const Preset& preset, Step step);
    /// Given genomes, in the world that they came from.
    static Duelist of(const Preset& home, std::vector<ecosystem::Genome> genomes);

    Course course;
    Step step = 0;
    std::optional<RunRecord> record{}; ///< It saves taking the course again.
    std::vector<ecosystem::Genome> genomes{};
};

struct DuelOptions {
    static constexpr int mostRepeats = 10'000;

    int repeats = 20;
    Step steps = 2000;
    Seed seed = defaultSeed;
    bool withControl = true;
};

/// The first population's share of the living at the end.
struct Shares {
    /// The mean of the repeats in which anyone lived, with a 95 % interval. All three are NaN if there are none.
    static Shares of(std::vector<double> shares);

    std::vector<double> each; ///< NaN where both populations died out.
    double mean;
    double low;
    double high;
};

/// How two populations are related. Only a win over its own ancestors shows that one has adapted.
enum class Descent : std::uint8_t {
    None,
    FirstFromSecond,
    SecondFromFirst,
    Disturbed ///< They are two moments of one run, between which organisms were brought or taken by hand.
};

struct DuelResult {
    Shares shares;
    Descent descent = Descent::None;
    bool homesDiffer = false; ///< The second population comes from other settings or ground than those of the duel.
    /// The same duel after the runs were taken again without mutation. It is missing if that would change nothing, if
    /// it was not asked for, or if one of those runs died out.
    std::optional<Shares> control{};
    bool controlDiedOut = false;

    /// What may be concluded, in a sentence or two.
    [[nodiscard]] QString verdict(const QString& first, const QString& second) const;
};

/// In each repeat, sows 40 of each population in a fresh world without mutation, which has the settings and the ground
/// of the first. Empty if cancelled. Throws InputError if a population is empty or not of an ecosystem.
std::optional<DuelResult> duel(const Duelist& first, const Duelist& second, const DuelOptions& options, Job& job);

} // namespace lifebench::lab
