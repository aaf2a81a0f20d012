#pragma once

#include <QByteArray>
#include <QString>

namespace lifebench {

/// Room for a saved run of the largest world with a long history.
constexpr qint64 maxFileBytes = qint64{1} << 30U;

/// The whole of a file or pipe. Throws InputError, without the path, if it cannot be read or is too large.
QByteArray readFile(const QString& path);

/// Replaces the file in one move, or throws Error and leaves the old one as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// Throws InputError if writeFile is bound to fail, so that a long run does not end in nothing.
void checkWritable(const QString& path);

} // namespace lifebench
