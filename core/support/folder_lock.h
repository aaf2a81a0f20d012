#pragma once

#include <QString>

#include <chrono>
#include <future>

namespace lifebench {

/// Keeps other runs out of a folder while it lives. Its file is touched now and then, since only its age can show a
/// program on another machine that the holder has died. It uses none of the system's locks, which a network drive may
/// lack, or hold on to for a dead machine.
class FolderLock {
public:
    static constexpr std::chrono::seconds usualExpiry{60};

    /// Makes the folder. Throws InputError if that fails or the folder is in use, and Error if it cannot be written.
    explicit FolderLock(const QString& folder, std::chrono::milliseconds expiry = usualExpiry);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    QString m_path;
    std::promise<void> m_released;
    std::future<void> m_touching;
};

} // namespace lifebench
