#include "core/support/files.h"

#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <unistd.h>

#include <cerrno>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <system_error>

namespace lifebench {
namespace {

QString cannotWrite(const QString& path, const QString& reason) {
    return Core::tr("%1: cannot be written: %2").arg(path, reason);
}

std::shared_mutex& replacingFiles() {
    static std::shared_mutex mutex;
    return mutex;
}

/// A name such as /dev/stdout stands for a stream that is already open, even where that leads to an ordinary file.
std::optional<int> descriptorNamed(const QString& path) {
    static const QRegularExpression numbered(R"(^/(?:dev|proc/self)/fd/(\d{1,6})$)");
    if (path == u"/dev/stdout" || path == u"/dev/stderr") {
        return path == u"/dev/stdout" ? STDOUT_FILENO : STDERR_FILENO;
    }
    const QRegularExpressionMatch match = numbered.match(path);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// Pipes and devices can only be written to, not replaced.
bool isStream(const QString& path) {
    const QFileInfo info(path);
    return descriptorNamed(path) || (info.exists() && !info.isFile());
}

/// Qt gives no reason for a write that is cut short. Asking the system to write the rest does.
void deliver(const QFileDevice& file, const QString& path, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const ssize_t written = write(file.handle(), bytes.data(), static_cast<std::size_t>(bytes.size()));
        if (written < 0 && errno != EINTR) {
            throw Error(cannotWrite(path, lastSystemError()));
        }
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
}

void writeStream(const QString& path, const QByteArray& bytes) {
    QFile stream(path);
    const std::optional<int> descriptor = descriptorNamed(path);
    const bool opened = descriptor ? stream.open(*descriptor, QIODevice::WriteOnly) : stream.open(QIODevice::WriteOnly);
    if (!opened) {
        throw Error(cannotWrite(path, stream.errorString()));
    }
    deliver(stream, path, bytes);
}

void replaceFile(const QString& path, const QByteArray& bytes) {
    const std::shared_lock lock(replacingFiles());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        throw Error(cannotWrite(path, file.errorString()));
    }
    // commit() can succeed after a short write, and after a failed sync, which is when a network drive first reports
    // that it is full. So both are checked first.
    deliver(file, path, bytes);
    if (fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP) {
        throw Error(cannotWrite(path, lastSystemError()));
    }
    if (!file.commit()) {
        throw Error(cannotWrite(path, file.errorString()));
    }
}

} // namespace

QByteArray readFile(const QString& path, const LimitByHead& limitFor) {
    if (QFileInfo(path).isDir()) {
        throw InputError(Core::tr("it is a folder, not a file"));
    }
    QFile file(path);
    const bool opened = file.open(QIODevice::ReadOnly);
    // In pieces, because a pipe does not tell its size.
    const auto nextPiece = [&] {
        QByteArray piece = opened ? file.read(mebibyte / 16) : QByteArray();
        if (!opened || file.error() != QFileDevice::NoError) {
            throw InputError(Core::tr("cannot be read: %1").arg(file.errorString()));
        }
        return piece;
    };
    QByteArray bytes = nextPiece();
    const qint64 limit = limitFor ? limitFor(bytes) : maxFileBytes;
    const qint64 size = file.size();
    while (std::max<qint64>(size, bytes.size()) <= limit) {
        const QByteArray piece = nextPiece();
        if (piece.isEmpty()) {
            return bytes;
        }
        bytes.reserve(size);
        bytes += piece;
    }
    throw InputError(Core::tr("it is larger than the limit of %1 MiB for a file of its kind").arg(limit / mebibyte));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    (isStream(path) ? writeStream : replaceFile)(path, bytes);
}

void checkWritable(const QString& path) {
    const QFileInfo info(path);
    if (path.isEmpty() || info.isDir()) {
        throw InputError(cannotWrite(path, Core::tr("it is a folder, not a file")));
    }
    if (isStream(path)) {
        return;
    }
    // The new file is made beside the one that it replaces, so that one's folder must be writable too.
    const QFileInfo folder(info.exists() ? info.canonicalPath() : info.path());
    if (!folder.isDir()) {
        throw InputError(cannotWrite(path, Core::tr("its folder does not exist")));
    }
    if (!folder.isWritable() || (info.exists() && !info.isWritable())) {
        throw InputError(cannotWrite(path, Core::tr("permission is denied")));
    }
}

QString lastSystemError() {
    return QString::fromStdString(std::generic_category().message(errno));
}

void betweenWrites(const std::function<void()>& work) {
    const std::scoped_lock lock(replacingFiles());
    work();
}

} // namespace lifebench
