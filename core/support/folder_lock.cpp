#include "core/support/folder_lock.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/platform.h"
#include "core/support/translatable.h"

#include <QDateTime>
#include <QDir>

#include <cerrno>
#include <filesystem>

namespace lifebench {
namespace {

constexpr int touchesPerExpiry = 6;

/// The lines of a lock's file.
enum LockLine : std::uint8_t { ProcessLine, ProgramLine, HostLine, MachineLine, BootLine, StampLine };

QByteArray ownLock() {
    const qint64 process = QCoreApplication::applicationPid();
    return QByteArrayList{QByteArray::number(process),
                          "lifebench",
                          QSysInfo::machineHostName().toUtf8(),
                          QSysInfo::machineUniqueId(),
                          QSysInfo::bootUniqueId(),
                          processStamp(process).value_or(""),
                          ""}
        .join('\n');
}

QByteArray lockAt(const QString& path) {
    constexpr qint64 longest = 4096;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(longest) : QByteArray();
}

/// A holder on this host can be asked after, and keeps its lock even while it is suspended. Any other is judged by age.
/// The machine's id decides nothing, since clones share it.
bool isAbandoned(const QString& path, std::chrono::milliseconds expiry) {
    const QByteArrayList theirs = lockAt(path).split('\n');
    const QByteArrayList ours = ownLock().split('\n');
    const QByteArray boot = theirs.value(BootLine);
    if (theirs.value(HostLine) == ours[HostLine] && (boot.isEmpty() || boot == ours[BootLine])) {
        const std::optional<QByteArray> stamp = processStamp(theirs[ProcessLine].toLongLong());
        if (!stamp || (!stamp->isEmpty() && *stamp == theirs.value(StampLine))) {
            return !stamp;
        }
    }
    return std::abs(QFileInfo(path).lastModified().msecsTo(QDateTime::currentDateTime())) > expiry.count();
}

/// False if the file is there already.
bool makeLock(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        if (errno == EEXIST || file.exists()) {
            return false;
        }
        checkWritable(path);
    } else if (const QByteArray lock = ownLock(); file.write(lock) == lock.size()) {
        return true;
    }
    const QString reason = file.errorString();
    if (file.isOpen()) {
        file.remove();
    }
    throw Error(Core::tr("%1: cannot be written: %2").arg(path, reason));
}

/// Under a lock of its own, or the slower of two takers would remove the new lock of the faster.
void removeIfAbandoned(const QString& path, std::chrono::milliseconds expiry) {
    const QString guard = path + QStringLiteral("-taker");
    if (isAbandoned(guard, expiry)) {
        QFile::remove(guard);
    }
    if (isAbandoned(path, expiry) && makeLock(guard)) {
        if (isAbandoned(path, expiry)) {
            QFile::remove(path);
        }
        QFile::remove(guard);
    }
}

} // namespace

FolderLock::FolderLock(const QString& folder, std::chrono::milliseconds expiry)
    : m_path(QDir(folder).filePath(".lock")) {
    makeFolder(folder);
    removeIfAbandoned(m_path, expiry);
    if (!makeLock(m_path)) {
        const QByteArrayList holder = lockAt(m_path).split('\n');
        throw InputError(
            Core::tr(
                "%1: another run is using it (process %2 on \"%3\"); choose another folder, or if that run has died, wait a minute or delete %4")
                .arg(folder, excerpt(holder.value(ProcessLine)), excerpt(holder.value(HostLine)), m_path));
    }
    m_touching = std::async(std::launch::async, [released = m_released.get_future(), expiry,
                                                 path = std::filesystem::path(m_path.toStdU16String())] {
        while (released.wait_for(expiry / touchesPerExpiry) == std::future_status::timeout) {
            std::error_code missed; // The next touch may succeed.
            std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), missed);
        }
    });
}

FolderLock::~FolderLock() {
    m_released.set_value();
    if (lockAt(m_path) == ownLock()) { // It may have expired, and be another's by now.
        QFile::remove(m_path);
    }
}

} // namespace lifebench
