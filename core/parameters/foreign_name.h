#pragma once

#include <QString>

namespace lifebench {

// In place of a listed choice, a few parameters may name a user's own function, as python:NAME:DIGEST. The digest is
// of its code, so the results of two versions never mix. No form offers such a choice, and no file holds the code.

bool takesForeignChoice(const QString& key);

/// Empty unless the choice has that form.
QString foreignNameIn(const QString& choice);

inline bool isForeign(const QString& choice) {
    return !foreignNameIn(choice).isEmpty();
}

} // namespace lifebench
