#pragma once

#include "core/lab/verdict/findings.h"
#include "core/lab/verdict/tuning_outcome.h"

namespace lifebench::lab {

/// One row of a ranked table.
struct RankedArm {
    std::size_t group = 0; ///< One of Layout::groups.
    Name name;
    QString letters{}; ///< Arms that share one cannot be told apart.
    bool winner = false;
    std::size_t runs = 0;
    /// Of what was compared; it may be infinite. Over all panels, it is of the arm's mean ranks in them.
    Quartiles spread{};
    double meanRank = 0;                    ///< NaN if it has none.
    std::optional<std::size_t> successes{}; ///< Of `runs`, where there is a target or an optimum.
    QString valueText{};                    ///< "520 evaluations"; over all panels, the mean rank.
    QString quartilesText{};                ///< "470 to 590"; empty over all panels.
};

/// What one panel shows, or all of them together.
struct PanelVerdict {
    Name name;
    QString headline{};            ///< One sentence, with the size of the effect and its unit.
    bool differ = false;           ///< Whether any difference is claimed.
    std::vector<RankedArm> arms{}; ///< Those that have a value: the winners first, and then by their medians.

    /// The labels of the arms that no other clearly beats.
    [[nodiscard]] QStringList winners() const;

    /// Whether this is the only winner of a panel in which arms differ. Nothing else is set in bold.
    [[nodiscard]] bool leadsClearly(const RankedArm& arm) const {
        return differ && arm.winner && winners().size() == 1;
    }
};

/// A hint at why the arms of a panel stand in their order.
struct Explanation {
    QString panel; ///< Its label.
    QString metric;
    double correlation = 0;
    QStringList exceptions; ///< The labels of the arms that break the pattern.
    QString text;
};

struct Caution {
    QString code;
    QString text; ///< One line.
};

/// What may be claimed. The window, the terminal, the report and LaTeX all draw on it, and verdict.json holds it.
struct Verdict {
    QString metric{};  ///< The key of what was compared.
    QString unit{};    ///< Of the arms' values, translated. It may be empty.
    QString subject{}; ///< What was compared, after how much, and which way is better.
    Better better = Better::Higher;
    double alpha = defaultAlpha;
    std::size_t looks = 1;
    Looks sizes{};                      ///< See Study::looksTaken.
    std::vector<PanelVerdict> panels{}; ///< One for each of Layout::panels; none until a run has finished.
    std::optional<PanelVerdict> overall{};
    std::vector<Explanation> explanations{};
    std::vector<Caution> cautions{};
    int tuningRuns = 0; ///< For each arm.
    std::vector<TunedArm> tuned{};
};

Verdict verdictOf(const Findings& findings);

/// The same without explanations, cautions and tuned arms, which may take as long as the findings did.
Verdict rankedTablesOf(const Findings& findings);

/// For a terminal: each headline over its table, and then the explanations and the cautions, in a line each.
QString verdictText(const Verdict& verdict);

} // namespace lifebench::lab
