#pragma once

#include "core/lab/verdict/verdict.h"
#include "ui/charts/figure/figure.h"

namespace lifebench::lab {

/// The ground of the winners' rows, and how faint the bar of an infinite median is.
constexpr QRgb winnerColor = 0x009e73;
constexpr float winnerOpacity = 0.14F;
constexpr float endlessOpacity = 0.2F;

/// One row of a ranked table.
struct CardRow {
    QString name;
    QColor color;
    QString value;
    QString quartiles; ///< In brackets.
    QString letters;
    QString successes;
    Range bar{0, 0};        ///< From zero to the median, as shares of the room for bars.
    Range spread{0, 0};     ///< The quartiles, in the same way.
    bool isEndless = false; ///< The median is infinite, so its bar only runs to the end.
    bool wins = false;      ///< Others are beaten, and it is not.
    bool leadsClearly = false;
};

/// A panel's headline over its ranked table.
struct VerdictCard {
    QString title;
    QString headline;
    QString valueHead; ///< With the unit.
    bool hasSuccesses = false;
    bool isOverall = false;
    QList<CardRow> rows{};
};

/// A verdict as the window and the report show it.
struct ShownVerdict {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::ShownVerdict)
public:
    /// `colors` are those of the groups.
    static ShownVerdict of(const Verdict& verdict, const QList<QColor>& colors);

    static QString lettersHead() { return tr("Letters"); }
    static QString successesHead() { return tr("Successes"); }

    QString subject{}; ///< What was compared, and how to read the tables.
    QList<VerdictCard> cards{};
    QStringList explanations{};
    QStringList cautions{};
};

} // namespace lifebench::lab
