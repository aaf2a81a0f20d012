#pragma once

#include "core/support/error.h"

#include <QStringList>

namespace lifebench {

/// The entry of `known` that takes the fewest edits to reach from `word`. Empty if there is none.
QString nearestWord(const QString& word, const QStringList& known);

/// The error for a key that is not in `known`, which names the nearest one.
InputError unknownKey(const QString& key, const QStringList& known);

} // namespace lifebench
