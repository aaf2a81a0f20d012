#pragma once

#include "core/run/run.h"

#include <QDateTime>
#include <QLockFile>

namespace lifebench {

/// The safety copy of a run, or of other work. Whoever holds its lock owns it, and the lock of a process that has died
/// is free. State and history are written as they are, a part at a time, which is far cheaper than a saved run.
class AutosaveFile {
public:
    /// Each kind of work has a suffix of its own.
    static constexpr QStringView runSuffix = u".autosave";

    /// A new one in `folder`. Nothing is written yet.
    static std::shared_ptr<AutosaveFile> create(const QString& folder, QStringView suffix = runSuffix);
    /// Takes over those that no living process owns, oldest first.
    static std::vector<std::shared_ptr<AutosaveFile>> claimAbandoned(const QString& folder,
                                                                     QStringView suffix = runSuffix);

    explicit AutosaveFile(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QDateTime time() const;

    /// Throws Error, and leaves the last copy as it was.
    void write(const RunRecord& record);
    void write(const QByteArray& bytes);

    /// Throws InputError if the file is damaged.
    [[nodiscard]] RunRecord read() const;

    void remove();

    /// Keeps the file under a name that is not claimed again, and returns that.
    QString setAside();

private:
    static RunRecord recordIn(QByteArrayView bytes);
    void claim();

    QString m_path;
    QLockFile m_lock;
};

} // namespace lifebench
