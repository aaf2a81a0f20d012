#pragma once

#include <QString>

namespace lifebench {

/// The parts of `key`, `key[entry]` or `key[row][column]`, as cellKey writes them.
struct Address {
    QString key;
    int row = -1;
    int column = -1;

    /// Any other text is taken as a key.
    static Address fromText(const QString& text);
};

} // namespace lifebench
