#include "core/support/platform.h"

#include <QtGlobal>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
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

#else

bool reachesTheDisk(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP; // Some file systems cannot be asked.
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

#endif

} // namespace lifebench
