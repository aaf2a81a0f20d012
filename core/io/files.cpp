#include "core/io/files.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace lifebench {
namespace {

QString cannotWrite(const QString& path, const QString& reason) {
    return Core::tr("%1: cannot be written: %2").arg(path, reason);
}

} // namespace

QByteArray readFile(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw InputError(Core::tr("it is a folder, not a file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(Core::tr("cannot be read: %1").arg(file.errorString()));
    }
    // In pieces, because a pipe does not tell its size.
    constexpr qint64 pieceBytes = qint64{1} << 20U;
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= maxFileBytes) {
        const QByteArray piece = file.read(pieceBytes);
        if (file.error() != QFileDevice::NoError) {
            throw InputError(Core::tr("cannot be read: %1").arg(file.errorString()));
        }
        if (piece.isEmpty()) {
            return bytes;
        }
        bytes += piece;
    }
    throw InputError(Core::tr("it is larger than the limit of %1 MiB").arg(maxFileBytes >> 20U));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    // commit() can succeed after a short write, so the count and the flush are checked first.
    const auto writeTo = [&](QFileDevice& file) {
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
    };
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        QFile stream(path); // A pipe or device, such as standard output, cannot be replaced.
        if (!writeTo(stream)) {
            throw Error(cannotWrite(path, stream.errorString()));
        }
        return;
    }
    QSaveFile file(path);
    if (!writeTo(file) || !file.commit()) {
        throw Error(cannotWrite(path, file.errorString()));
    }
}

void checkWritable(const QString& path) {
    const QFileInfo info(path);
    if (path.isEmpty() || info.isDir()) {
        throw InputError(cannotWrite(path, Core::tr("it is a folder, not a file")));
    }
    if (!info.dir().exists()) {
        throw InputError(cannotWrite(path, Core::tr("its folder does not exist")));
    }
    if (!(info.exists() ? info : QFileInfo(info.path())).isWritable()) {
        throw InputError(cannotWrite(path, Core::tr("permission is denied")));
    }
}

} // namespace lifebench
