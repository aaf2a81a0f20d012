#pragma once

#include "core/formats/lab/reports/finding_tables.h"
#include "core/lab/verdict/verdict.h"
#include "ui/charts/figure/figure.h"
#include "ui/compare/analysis/figure_numbers.h"

#include <QCoreApplication>

namespace lifebench::lab {

/// The answer to a question about a study, ready to be shown. It holds no widgets, so any thread can make it.
class Analysis {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::Analysis)
public:
    using Source = NumberSource;

    struct Sheet {
        QString key;
        QString title; ///< Empty if it is reached as another's `stepsKey`.
        Figure figure;
        Source source = Source::Runs;
        QString stepsKey{}; ///< Of the same curves against steps, if these are against evaluations.
    };

    struct Table {
        QString key;
        QString title;
        ShownTable shown;
        QByteArray (*csv)(const Findings&);
        bool listsArms = false; ///< Whether each row is the arm of its number.
    };

    /// Throws InputError if the question cannot be asked of this study.
    explicit Analysis(Study study, Question question = {});

    /// Null if there is no such figure.
    [[nodiscard]] const Sheet* sheet(const QString& key) const;

    /// A figure with its title and numbers. Throws InputError, listing the figures, for an unknown key.
    [[nodiscard]] Figure figure(const QString& key, const ArmChoice& choice = {}) const;

    /// An arm's best run: that of its champion, or else the one with the best outcome. Null until one has finished,
    /// and for an outside arm.
    [[nodiscard]] const RunResult* bestRun(std::size_t arm) const;

    /// The arms that have champions: the winners of each panel first. While runs are missing they keep their own order,
    /// or the champions would keep changing places.
    [[nodiscard]] std::vector<std::size_t> armsForPodium() const;

    Findings findings;
    QString title;
    Verdict verdict;

    /// By key: `curve` and `steps`; the explaining metric, as `diversity` and `diversity_steps`; `box`, `fronts`,
    /// `test`, `tuned`, `tuning`, `ranks`, `targets`, `pressure`, `sweep` and `heatmap`. Each is there only if it has
    /// something to show.
    std::vector<Sheet> sheets;

    /// By key: `summary`, `ranks`, `tests` and, in a tuned study, `tuning`.
    std::vector<Table> tables;

private:
    void addOptionalSheets();
    void addCurves(const QString& key, const QString& stepsKey, const QString& tab, const MetricSpec& metric);
};

} // namespace lifebench::lab
