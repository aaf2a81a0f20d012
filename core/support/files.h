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

/// Throws InputError if writeFile is bound to fail, so that a long run does not end in nothing.
void checkWritable(const QString& path);

/// Why the last call of the C library failed, in the system's words.
QString lastSystemError();

/// Calls `work` at a moment when no thread is part way through replacing a file.
void betweenWrites(const std::function<void()>& work);

} // namespace lifebench
