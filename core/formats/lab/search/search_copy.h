#pragma once

#include "core/lab/search/search.h"

namespace lifebench {

/// What the autosave keeps of a search: enough to show it again with no new runs.
struct SearchCopy {
    static constexpr QStringView suffix = u".screening";

    search::Searches searches;
    qint64 milliseconds = 0;

    [[nodiscard]] QByteArray bytes() const;

    /// Throws InputError if the bytes are damaged.
    static SearchCopy from(const QByteArray& bytes);
};

} // namespace lifebench
