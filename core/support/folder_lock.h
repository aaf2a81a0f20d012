#pragma once

#include <QLockFile>

#include <chrono>
#include <future>

namespace lifebench {

/// Keeps other runs out of a folder while it lives. Its file is touched now and then, since only its age can show a
/// program on another machine that the holder has died.
class FolderLock {
public:
    static constexpr std::chrono::seconds usualExpiry{60};

    /// Makes the folder. Throws InputError if that fails or the folder is in use, and Error if it cannot be written.
    explicit FolderLock(const QString& folder, std::chrono::milliseconds expiry = usualExpiry);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    QLockFile m_lock;
    std::promise<void> m_released;
    std::future<void> m_touching;
};

} // namespace lifebench
