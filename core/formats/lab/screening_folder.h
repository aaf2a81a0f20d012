#pragma once

#include "core/lab/screening/ranking.h"

#include <QLockFile>

namespace lifebench {

/// One row for each candidate, best first.
QByteArray rankingCsv(const screening::Screening& screening, const screening::Ranking& ranking);

/// The folder for one screening's results, which no other screening can take while this object lives.
class ScreeningFolder {
public:
    /// Makes the folder. Throws InputError if it cannot be written, is in use, or holds an earlier result.
    explicit ScreeningFolder(QString path);

    /// Writes a preset for each table kept, the options and the ranking; or throws Error and leaves none of them.
    void write(const screening::Screening& screening, const screening::Ranking& ranking) const;

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace lifebench
