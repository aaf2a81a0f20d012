#pragma once

#include "core/formats/lab/finding_tables.h"
#include "core/lab/findings.h"
#include "ui/charts/figure.h"

#include <QCoreApplication>

namespace lifebench::lab {

/// Which levels of the first factor, and which panels, a figure shows. An empty list stands for all.
struct ArmChoice {
    QList<bool> groups{};
    QList<bool> panels{};

    [[nodiscard]] bool hasGroup(std::size_t group) const { return groups.value(static_cast<qsizetype>(group), true); }
    [[nodiscard]] bool hasPanel(std::size_t panel) const { return panels.value(static_cast<qsizetype>(panel), true); }
};

/// The answer to a question about an experiment, ready to be shown. It holds no widgets, so any thread can make it.
class Analysis {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::Analysis)
public:
    /// The numbers that a figure is saved with.
    enum class Source : std::uint8_t { Series, Runs, Ranks, Shares };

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

    /// Throws InputError if the question cannot be asked of this experiment.
    Analysis(Experiment experiment, Results results, Question question = {});

    /// Null if there is no such figure.
    [[nodiscard]] const Sheet* sheet(const QString& key) const;

    /// A figure with its title and numbers. Throws InputError, listing the figures, for an unknown key.
    [[nodiscard]] Figure figure(const QString& key, const ArmChoice& choice = {}) const;

    /// An arm's best run: that of its champion, or else the one with the best outcome. Null until one has finished.
    [[nodiscard]] const RunResult* bestRun(std::size_t arm) const;

    Findings findings;
    QString title;
    QStringList verdict;

    /// By key: `curve` and `steps`; the explaining metric, as `diversity` and `diversity_steps`; `box`, `ranks`,
    /// `targets`, `pressure`, `sweep` and `heatmap`. Each is there only if it has something to show.
    std::vector<Sheet> sheets;

    /// By key: `summary`, `ranks` and `tests`.
    std::vector<Table> tables;

private:
    void addCurves(const QString& key, const QString& stepsKey, const QString& tab, const MetricSpec& metric);
    [[nodiscard]] std::function<QByteArray()> numbersOf(const Sheet& sheet, const ArmChoice& choice) const;
};

} // namespace lifebench::lab
