#include "ui/widgets/background_pool.h"

#include <limits>

namespace lifebench {

QThreadPool& backgroundPool() {
    // Each part of the window has one job at most, which bounds the number of threads.
    struct UnlimitedPool : QThreadPool {
        UnlimitedPool() { setMaxThreadCount(std::numeric_limits<int>::max()); }
    };
    static UnlimitedPool pool;
    return pool;
}

} // namespace lifebench
