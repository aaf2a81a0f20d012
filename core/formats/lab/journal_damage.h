#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace lifebench {

/// The lines of a journal that fail their checksums.
class JournalDamage {
public:
    /// Takes a line as it was read, with its end if it has one. A blank line is no damage.
    void add(const QByteArray& line);

    /// What to tell the user about the journal at `path`, if anything.
    [[nodiscard]] QStringList notices(const QString& path) const;

    /// Before the journal is written anew, adds these lines to a file beside it. The last line is left out if it has
    /// no end, which is what a kill leaves of work that was never stored.
    void keepBeside(const QString& path) const;

private:
    QByteArrayList m_lines;
};

} // namespace lifebench
