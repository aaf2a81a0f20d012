#include "core/base/parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <optional>

namespace lifebench {

void withThreads(int threads, const std::function<void()>& work) {
    // An arena alone never gets more threads than there are cores.
    std::optional<tbb::global_control> allowance;
    if (threads > tbb::info::default_concurrency()) {
        allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
    }
    tbb::task_arena arena(threads > 0 ? threads : static_cast<int>(tbb::task_arena::automatic));
    arena.execute(work);
}

void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& body) {
    if (count <= grain) {
        body(0, count);
        return;
    }
    using Range = tbb::blocked_range<std::size_t>;
    tbb::parallel_for(Range(0, count, grain), [&](const Range& range) { body(range.begin(), range.end()); });
}

} // namespace lifebench
