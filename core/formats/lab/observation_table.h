#pragma once

#include "core/lab/groups.h"

#include <QStringList>

#include <optional>

namespace lifebench {

/// Where the observations stand in a table. `pair` and `by` may be empty.
struct ObservationColumns {
    QString group;
    QString value;
    QString pair;
    QString by;
    QStringList wide{};                ///< A column for each group, in place of `group` and `value`.
    std::optional<double> whenEmpty{}; ///< What an empty cell stands for, unless it is a missing value.
};

/// Values may be Inf or -Inf. Those that are empty or NA are left out, which the `notices` then say.
/// Throws InputError, naming the line.
std::vector<lab::Observation> observationsFromText(const QString& text, const ObservationColumns& columns,
                                                   QStringList& notices);

/// Gives labels that differ only in letter case or width the first one's spelling. Returns each set of spellings so
/// joined.
QList<QStringList> unifyLetterCase(std::vector<lab::Observation>& observations);

} // namespace lifebench
