#pragma once

#include <QByteArray>

#include <memory>

namespace lifebench {

/// Bytes that wait in a temporary file, which goes with its last user and leaves nothing after a crash.
/// Where no file can be written they stay in memory. Copies share them, also across threads.
class Spilled {
public:
    /// They go into the file of `sibling`, if it has one.
    explicit Spilled(const QByteArray& bytes, const Spilled* sibling = nullptr);

    /// Throws Error if the disk fails.
    [[nodiscard]] QByteArray read() const;

    [[nodiscard]] bool isOnDisk() const { return m_file != nullptr; }

private:
    class File;

    std::shared_ptr<File> m_file;
    qint64 m_offset = 0;
    qint64 m_size = 0;
    QByteArray m_inMemory;
};

} // namespace lifebench
