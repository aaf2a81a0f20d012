#include "core/support/spilled.h"

#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QDir>
#include <QTemporaryFile>

#include <atomic>
#include <mutex>
#include <optional>
#include <utility>

namespace lifebench {
namespace {

/// Well below the usual limit on open files, so that saving a run never fails for lack of one.
constexpr int mostSpillFiles = 128;

std::atomic<int> spillFiles = 0;

} // namespace

class Spilled::File {
public:
    File() : m_file(QDir::temp().filePath("lifebench-XXXXXX")) {
        m_file.moveToThread(nullptr); // It outlives the thread that made it.
        // The path is empty if TMPDIR names no folder.
        if (++spillFiles <= mostSpillFiles && !QDir::tempPath().isEmpty()) {
            // A buffer that cannot be flushed to a full disk would block every later read.
            static_cast<QIODevice&>(m_file).open(QIODevice::ReadWrite | QIODevice::Unbuffered);
            // Without a name it cannot outlive the program, even on a file system that made it take one.
            m_file.setAutoRemove(m_file.isOpen() && !QFile::remove(m_file.fileName()));
        }
    }

    ~File() { --spillFiles; }
    Q_DISABLE_COPY_MOVE(File)

    /// Where the bytes start, if they were written.
    std::optional<qint64> append(const QByteArray& bytes) {
        const std::scoped_lock lock(m_mutex);
        if (!m_file.isOpen() || !m_file.seek(m_end) || m_file.write(bytes) != bytes.size()) {
            return std::nullopt;
        }
        return std::exchange(m_end, m_end + bytes.size());
    }

    QByteArray read(qint64 offset, qint64 size) {
        const std::scoped_lock lock(m_mutex);
        const QByteArray bytes = m_file.seek(offset) ? m_file.read(size) : QByteArray();
        if (bytes.size() != size) {
            throw Error(Core::tr("a temporary file cannot be read: %1").arg(m_file.errorString()));
        }
        return bytes;
    }

private:
    std::mutex m_mutex;
    QTemporaryFile m_file;
    qint64 m_end = 0;
};

Spilled::Spilled(const QByteArray& bytes, const Spilled* sibling)
    : m_file(sibling != nullptr && sibling->isOnDisk() ? sibling->m_file : std::make_shared<File>()),
      m_size(bytes.size()) {
    if (const std::optional<qint64> offset = m_file->append(bytes)) {
        m_offset = *offset;
    } else {
        m_file.reset();
        m_inMemory = bytes;
    }
}

QByteArray Spilled::read() const {
    return isOnDisk() ? m_file->read(m_offset, m_size) : m_inMemory;
}

} // namespace lifebench
