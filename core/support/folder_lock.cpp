#include "core/support/folder_lock.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/translatable.h"

#include <QDir>

#include <filesystem>

namespace lifebench {
namespace {

constexpr int touchesPerExpiry = 6;

/// QLockFile keeps the system's reason to itself, so it is found by writing another file.
[[noreturn]] void explainUnwritable(const QString& path) {
    const QString probe = path + QStringLiteral("-probe");
    checkWritable(probe);
    writeFile(probe, "probe");
    QFile::remove(probe);
    throw Error(Core::tr("%1: the folder cannot be locked").arg(QFileInfo(path).path()));
}

} // namespace

FolderLock::FolderLock(const QString& folder, std::chrono::milliseconds expiry)
    : m_lock(QDir(folder).filePath(".lock")) {
    makeFolder(folder);
    m_lock.setStaleLockTime(expiry);
    if (!m_lock.tryLock(0)) {
        if (m_lock.error() != QLockFile::LockFailedError) {
            explainUnwritable(m_lock.fileName());
        }
        throw InputError(
            Core::tr(
                "%1: another run is using it; choose another folder, or wait a minute for its lock to expire if that run has died")
                .arg(folder));
    }
    m_touching = std::async(std::launch::async, [released = m_released.get_future(), expiry,
                                                 path = std::filesystem::path(m_lock.fileName().toStdU16String())] {
        while (released.wait_for(expiry / touchesPerExpiry) == std::future_status::timeout) {
            std::error_code missed; // The next touch may succeed.
            std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), missed);
        }
    });
}

FolderLock::~FolderLock() {
    m_released.set_value();
}

} // namespace lifebench
