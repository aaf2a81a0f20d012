#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace lifebench {

constexpr qint64 mebibyte = qint64{1} << 20U;

/// Room for a saved run of the largest world with a long history.
constexpr qint64 maxFileBytes = 1024 * mebibyte;

/// The most bytes that a file which begins like this may have. It may also refuse the file outright.
using LimitByHead = std::function<qint64(const QByteArray& head)>;

/// The whole of a file or pipe. Throws InputError, without the path, if it cannot be read or is too large.
QByteArray readFile(const QString& path, const LimitByHead& limitFor = {});

/// Replaces the file in one move, or throws Error and leaves the old one as it was.
void writeFile(const QString& path, const QByteArray& bytes);

using Sink = std::function<void(QByteArrayView piece)>;
/// Hands the bytes of a file to a sink in order, so that they need never be in memory at once.
using Pieces = std::function<void(const Sink& put)>;

/// Like writeFile.
void writePieces(const QString& path, const Pieces& pieces);

/// Throws Error, with the system's reason. Part of the bytes may then have been added.
void appendToFile(const QString& path, const QByteArray& bytes);

/// Makes the folder and those above it, unless they exist. Throws InputError, with the system's reason.
void makeFolder(const QString& path);

/// Throws InputError if writeFile is bound to fail, so that a long run does not end in nothing.
void checkWritable(const QString& path);

/// The absolute path at which a write to `path` arrives, through any symbolic links.
QString resolvedPath(const QString& path);

/// Whether two names lead to one ordinary file, or would once it is made.
bool isSameFile(const QString& first, const QString& second);

/// Why the last call of the C library failed, in the system's words.
QString lastSystemError();

/// Calls `work` at a moment when no thread is part way through replacing a file.
void betweenWrites(const std::function<void()>& work);

} // namespace lifebench
