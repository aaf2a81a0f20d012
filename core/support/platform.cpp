#include "core/support/platform.h"

#include <QFile>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace lifebench {

#ifdef Q_OS_WIN

bool reachesTheDisk(int descriptor) {
    return _commit(descriptor) == 0;
}

bool errorsGoToTerminal() {
    return _isatty(2) != 0;
}

std::optional<QByteArray> processStamp(qint64 /*id*/) {
    return QByteArray();
}

#else

bool reachesTheDisk(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP; // Some file systems cannot be asked.
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::optional<QByteArray> processStamp(qint64 id) {
    if (id > 0 && kill(static_cast<pid_t>(id), 0) != 0 && errno == ESRCH) {
        return std::nullopt;
    }
    QFile file(QStringLiteral("/proc/%1/stat").arg(id));
    const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    // The fields after the name, which may hold spaces: first the state, and later the time of the start.
    const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
    constexpr qsizetype startTime = 19;
    return fields.front() == "Z" ? std::nullopt : std::optional(fields.value(startTime));
}

#endif

} // namespace lifebench
