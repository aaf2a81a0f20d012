#include "core/support/parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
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

std::size_t threadCount() {
    return static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
}

void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& body) {
    if (count <= grain) {
        body(0, count);
        return;
    }
    using Range = tbb::blocked_range<std::size_t>;
    tbb::parallel_for(Range(0, count, grain), [&](const Range& range) { body(range.begin(), range.end()); });
}

void startInOrder(std::size_t count, const std::function<void(std::size_t)>& task) {
    std::size_t next = 0;
    const auto deal = [&](tbb::flow_control& flow) {
        if (next == count) {
            flow.stop();
        }
        return next < count ? next++ : count;
    };
    // Isolated, or a thread that waits in one task's parallelFor could start another task on top of it.
    const auto work = [&](std::size_t index) { tbb::this_task_arena::isolate([&] { task(index); }); };
    tbb::parallel_pipeline(threadCount(), tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, deal) &
                                              tbb::make_filter<std::size_t, void>(tbb::filter_mode::parallel, work));
}

} // namespace lifebench
