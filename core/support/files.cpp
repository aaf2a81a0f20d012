#include "core/support/files.h"

#include "core/support/error.h"
#include "core/support/platform.h"
#include "core/support/scratch.h"
#include "core/support/translatable.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <filesystem>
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
        return path == u"/dev/stdout" ? 1 : 2;
    }
    const QRegularExpressionMatch match = numbered.match(path);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// Pipes and devices can only be written to, not replaced.
bool isStream(const QString& path) {
    const QFileInfo info(path);
    return descriptorNamed(path) || (info.exists() && !info.isFile());
}

constexpr QIODevice::OpenMode straightOut = QIODevice::WriteOnly | QIODevice::Unbuffered;

/// Qt gives no reason for a write that is cut short. Asking it to write the rest does.
void deliver(QFileDevice& file, const QString& path, const Pieces& pieces) {
    if (!file.isOpen()) {
        throw Error(cannotWrite(path, file.errorString()));
    }
    pieces([&](QByteArrayView bytes) {
        while (!bytes.isEmpty()) {
            const qint64 written = file.write(bytes.data(), bytes.size());
            if (written <= 0) {
                throw Error(cannotWrite(path, file.errorString()));
            }
            bytes = bytes.sliced(written);
        }
    });
}

void writeStream(const QString& path, const Pieces& pieces) {
    QFile stream(path);
    const std::optional<int> descriptor = descriptorNamed(path);
    std::ignore = descriptor ? stream.open(*descriptor, straightOut) : stream.open(straightOut);
    deliver(stream, path, pieces);
}

void replaceFile(const QString& path, const Pieces& pieces) {
    const std::shared_lock lock(replacingFiles());
    const QFileInfo target(resolvedPath(path));
    if (target.exists() && !target.isWritable()) {
        throw Error(cannotWrite(path, Core::tr("permission is denied")));
    }
    // QSaveFile leaves nothing behind where the system has unnamed files. Elsewhere, and while it replaces a file, it
    // uses a name that cannot be told from a user's, so it is given one that can.
    const Scratch scratch(target.path());
    QSaveFile file(scratch.path());
    if (file.open(straightOut) && target.exists()) {
        file.setPermissions(target.permissions());
        file.unsetError(); // Some file systems have no permissions.
    }
    // commit() can succeed after a short write, and after a failed sync, which is when a network drive first reports
    // that it is full. So both are checked first.
    deliver(file, path, pieces);
    if (!reachesTheDisk(file.handle())) {
        throw Error(cannotWrite(path, lastSystemError()));
    }
    if (!file.commit()) {
        throw Error(cannotWrite(path, file.errorString()));
    }
    if (const QString reason = scratch.moveTo(target.filePath()); !reason.isEmpty()) {
        throw Error(cannotWrite(path, reason));
    }
}

} // namespace

QString resolvedPath(const QString& path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    std::filesystem::path file = std::filesystem::absolute(QFileInfo(path).filesystemFilePath(), ignored);
    // The library stops at a link whose file does not exist yet.
    for (int link = 0; link < mostLinks && std::filesystem::is_symlink(file, ignored); ++link) {
        file = file.parent_path() / std::filesystem::read_symlink(file, ignored);
    }
    const std::filesystem::path folder = std::filesystem::canonical(file.parent_path(), ignored);
    return QFileInfo(folder.empty() ? file : folder / file.filename()).filePath();
}

bool isSameFile(const QString& first, const QString& second) {
    const QFileInfo a(first);
    const QFileInfo b(second);
    if (!a.exists() || !b.exists()) {
        return resolvedPath(first) == resolvedPath(second);
    }
    std::error_code ignored;
    return a.isFile() && std::filesystem::equivalent(a.filesystemFilePath(), b.filesystemFilePath(), ignored);
}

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
    writePieces(path, [&](const Sink& put) { put(bytes); });
}

void writePieces(const QString& path, const Pieces& pieces) {
    (isStream(path) ? writeStream : replaceFile)(path, pieces);
}

void appendToFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    std::ignore = file.open(straightOut | QIODevice::Append);
    deliver(file, path, [&](const Sink& put) { put(bytes); });
}

void makeFolder(const QString& path) {
    if (QFileInfo(path).isFile()) {
        throw InputError(Core::tr("%1: it is a file, not a folder").arg(path));
    }
    std::error_code failure;
    std::filesystem::create_directories(path.toStdU16String(), failure); // QDir::mkpath gives no reason.
    if (failure) {
        throw InputError(
            Core::tr("%1: the folder cannot be made: %2").arg(path, QString::fromStdString(failure.message())));
    }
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
