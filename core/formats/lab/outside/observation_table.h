#pragma once

#include "core/formats/lab/outside/letter_case.h"
#include "core/lab/verdict/study.h"

namespace lifebench {

/// Whether the cells in one row of a wide table are a pair. By default they are if the rows have names, as R's do.
enum class RowPairing : std::uint8_t { IfNamed, Paired, Unpaired };

/// How a table from elsewhere is read. Any column but `group` and `value`, or else `wide`, may be left out.
struct TableReading {
    QString group{};
    QString value{};
    QString pair{};
    QStringList by{};   ///< Each combination of their values is a panel.
    QStringList wide{}; ///< A column for each group, in place of `group` and `value`.
    QString time{};     ///< With it, the rows of one run are a curve.
    QString run{};      ///< Tells unpaired curves apart. Without it, a new one begins where the time falls.
    QList<std::pair<QString, QString>> where{}; ///< Keeps the rows that have these values in these columns.
    RowPairing rows = RowPairing::IfNamed;
    LetterCase letterCase = LetterCase::Refuse;
    bool lower = false; ///< Lower values are better.
    bool emptyIsWorst = false;
    /// How the repeats of a task become one value. If it is given, the rows of one group and pair are such repeats.
    std::optional<lab::TaskSummary> summary{};
};

/// Values may be Inf or -Inf. Those that are empty or NA are left out, which the `notices` then say. In `solved_at`,
/// lower is better, and an empty cell is a run that never solved. Throws InputError, naming the line.
lab::OutsideTable outsideTableFromText(const QString& text, const TableReading& reading, QStringList& notices);

} // namespace lifebench
