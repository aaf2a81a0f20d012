#pragma once

#include <cstddef>
#include <functional>

namespace lifebench {

constexpr int maxThreads = 1024;

/// Runs `work` with this many threads behind its calls of parallelFor. 0 means one for each core.
void withThreads(int threads, const std::function<void()>& work);

/// How many threads stand behind a call of parallelFor made here.
std::size_t threadCount();

/// Calls `body(begin, end)` on pieces of 0 .. count. Up to `grain` items stay on the calling thread.
/// The pieces vary from call to call, so no result may depend on where they are cut.
void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& body);

/// For long tasks: starts `task(0)`, `task(1)` and so on, each as soon as a thread is free.
void startInOrder(std::size_t count, const std::function<void(std::size_t)>& task);

} // namespace lifebench
