#pragma once

#include "core/lab/experiment/run_pool.h"
#include "core/lab/experiment/tunables.h"

namespace lifebench::lab {

/// An experiment with its finished runs.
struct Stage {
    Experiment experiment;
    Results results;
};

/// One round of successive halving.
struct Round {
    std::size_t candidates;
    std::size_t seeds; ///< Those of the earlier rounds are among them.
};

/// Rounds that take just so many runs, or one fewer if there is no other way, with as many candidates as they allow.
std::vector<Round> roundsFor(std::size_t runs, std::size_t mostCandidates);

/// The tuning of one arm. All candidates run on the same seeds, and after each round the worse half is dropped.
class Race {
public:
    struct Candidate {
        Changes settings;
        std::vector<double> scores{}; ///< Of the metric, on each seed that it has run.
    };

    /// `design` has no tuned settings yet.
    Race(const Experiment& design, std::size_t arm);

    /// Goes on as far as these runs allow.
    void takeStock(const RunPool& pool);

    [[nodiscard]] const std::vector<Tunable>& tunables() const { return m_tunables; }
    /// The first is the arm as it was given.
    [[nodiscard]] const std::vector<Candidate>& candidates() const { return m_candidates; }
    [[nodiscard]] Parameters parametersOf(std::size_t candidate) const;
    /// The rounds so far. Until there is a winner, the last has runs to go.
    [[nodiscard]] const std::vector<Stage>& stages() const { return m_stages; }
    [[nodiscard]] std::optional<std::size_t> winner() const { return m_winner; }
    /// How many seeds every candidate runs on.
    [[nodiscard]] std::size_t sharedSeeds() const { return m_rounds.empty() ? 0 : m_rounds.front().seeds; }
    [[nodiscard]] std::size_t runsInAll() const;
    [[nodiscard]] std::size_t runsMade() const;

private:
    void openRound();
    void judgeRound();

    Experiment m_arm;
    std::vector<Tunable> m_tunables;
    std::vector<Candidate> m_candidates;
    std::vector<Round> m_rounds;
    std::vector<std::size_t> m_survivors;
    std::vector<Stage> m_stages;
    std::optional<std::size_t> m_winner;
};

/// The key of the metric that tuning goes by. Test scores play no part, or their ground would no longer be unseen.
QString tuningMetricOf(const Experiment& experiment);

/// What stands behind the tuned settings of an experiment.
struct Tuning {
    std::vector<std::shared_ptr<const Race>> races{}; ///< By arm. Null for one that has not begun.
    Results untuned{};                                ///< Of Experiment::untuned.
};

} // namespace lifebench::lab
