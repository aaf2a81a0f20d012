#pragma once

#include "core/lab/verdict/findings.h"

namespace lifebench::lab {

/// Which groups clearly beat which, in one panel or over all. Every claim of a verdict rests on this.
class Judgement {
public:
    /// By the tests of pairs or, where the groups are too many for those, by the ranking.
    static Judgement within(const Findings& findings, std::size_t panel);

    /// By Findings::overall, which there must be. In an experiment, whose question is about these very panels, a win
    /// in every one of them counts too.
    static Judgement overAll(const Findings& findings, const std::vector<Judgement>& panels, double level);

    [[nodiscard]] bool beats(std::size_t winner, std::size_t loser) const;

    /// False if no values at all could have shown a difference with so few runs.
    [[nodiscard]] bool canDecide() const { return m_canDecide; }

    /// NaN if the group is not ranked.
    [[nodiscard]] double meanRank(std::size_t group) const { return m_meanRanks[group]; }

private:
    Judgement(const Findings& findings, const std::optional<Ranking>& ranking);
    void judgeByRanks(const Ranking& ranking, double level);

    const Findings* m_findings;
    std::vector<double> m_meanRanks;
    std::vector<Stretch> m_wins;   ///< Winner and loser, sorted.
    std::optional<double> m_gap{}; ///< The lead in mean rank that is clear, if the ranking decides.
    bool m_canDecide = false;
};

} // namespace lifebench::lab
