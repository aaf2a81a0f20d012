#pragma once

#include "core/lab/verdict.h"
#include "ui/charts/figure.h"

#include <QCoreApplication>

namespace lifebench::lab {

/// An experiment as it stands, ready to be shown. It holds no widgets, so it can be made on any thread.
class Analysis {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::Analysis)
public:
    /// More curves than this cannot be told apart; the other charts still show every arm.
    static constexpr std::size_t mostCurves = 12;

    Analysis(Experiment analysed, Results finished);

    [[nodiscard]] bool isComplete() const { return finishedCount(results) == results.size(); }

    /// Null if this experiment has no such chart.
    [[nodiscard]] const Chart* chart(const QString& key) const;

    /// These charts, or all if none is named. Throws InputError, listing the charts, for an unknown key.
    [[nodiscard]] Figure figure(const QStringList& keys = {}) const;

    /// The tests and the arms as text, each with its header first.
    [[nodiscard]] QList<QStringList> testsTable() const;
    [[nodiscard]] QList<QStringList> armsTable() const;

    /// What was found, the clearest differences first.
    [[nodiscard]] QStringList sentences(qsizetype most) const;

    Experiment experiment;
    Results results;
    std::vector<ArmSummary> arms;
    std::vector<Comparison> comparisons;

    /// By key: `curve`; `steps` (the same along the other axis); the explaining metric, as `diversity` and
    /// `diversity_steps`; `box`; and `sweep` or `heatmap` for one or two varied numbers.
    QList<Chart> charts;

private:
    [[nodiscard]] Chart curves(const QString& key, const MetricSpec& metric, const QString& axis) const;
    [[nodiscard]] Chart boxes() const;
    [[nodiscard]] Chart sweep(std::size_t along) const;
    [[nodiscard]] Chart heatMap() const;
};

} // namespace lifebench::lab
