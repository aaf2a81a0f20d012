#include "core/lab/verdict/judgement.h"

#include <cmath>

namespace lifebench::lab {

Judgement::Judgement(const Findings& findings, const std::optional<Ranking>& ranking)
    : m_findings(&findings), m_meanRanks(findings.layout.groups.size(), std::nan("")) {
    for (const RankedGroup& ranked : ranking ? ranking->groups : std::vector<RankedGroup>()) {
        m_meanRanks[ranked.group] = ranked.meanRank;
    }
}

Judgement Judgement::within(const Findings& findings, std::size_t panel) {
    const std::optional<Ranking>& ranking = findings.panels[panel].ranking;
    Judgement judgement(findings, ranking);
    if (ranking && !findings.question.control && findings.layout.groups.size() > mostGroupsForAllPairs) {
        judgement.judgeByRanks(*ranking, findings.level() / static_cast<double>(findings.panels.size()));
        return judgement;
    }
    const auto tests = static_cast<double>(findings.comparisons.size());
    for (const Comparison& row : std::ranges::equal_range(findings.comparisons, panel, {}, &Comparison::panel)) {
        const bool isClear = findings.isClear(row);
        if (const std::size_t winner = row.winner(findings.compared.better); isClear) {
            judgement.m_wins.emplace_back(winner, row.groupA + row.groupB - winner);
        }
        judgement.m_canDecide = judgement.m_canDecide || isClear || row.leastP() * tests < findings.level();
    }
    std::ranges::sort(judgement.m_wins);
    return judgement;
}

Judgement Judgement::overAll(const Findings& findings, const std::vector<Judgement>& panels, double level) {
    Judgement judgement(findings, findings.overall);
    judgement.judgeByRanks(*findings.overall, level);
    if (findings.study.experiment) {
        // The critical difference is cautious, and alone it would let an arm that lost everywhere share the lead.
        std::ranges::copy_if(panels.front().m_wins, std::back_inserter(judgement.m_wins), [&](const Stretch& win) {
            return judgement.meanRank(win.first) < judgement.meanRank(win.second) &&
                   std::ranges::all_of(panels, [&](const Judgement& in) { return in.beats(win.first, win.second); });
        });
    }
    return judgement;
}

void Judgement::judgeByRanks(const Ranking& ranking, double level) {
    const double gap = ranking.criticalDifferenceAt(level);
    std::size_t values = 0;
    for (const RankedGroup& group : ranking.groups) {
        values += ranking.paired ? 1 : group.count;
    }
    // That all blocks agree on one order is the most that they can show.
    double leastP = 1;
    for (std::size_t block = 1; block < ranking.groups.front().count && leastP >= level; ++block) {
        for (std::size_t groups = 2; groups <= ranking.groups.size(); ++groups) {
            leastP /= static_cast<double>(groups);
        }
    }
    if (ranking.p() < level) {
        // Of two groups, the ranking's own test is the better one.
        m_gap = ranking.groups.size() == 2 ? 0 : gap;
    }
    m_canDecide = leastP < level && gap < static_cast<double>(values - 1);
}

bool Judgement::beats(std::size_t winner, std::size_t loser) const {
    if (std::ranges::binary_search(m_wins, Stretch(winner, loser))) {
        return true;
    }
    const std::optional<std::size_t>& control = m_findings->question.control;
    return m_gap && m_meanRanks[loser] - m_meanRanks[winner] > *m_gap &&
           (!control || winner == control || loser == control);
}

} // namespace lifebench::lab
