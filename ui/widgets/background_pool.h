#pragma once

#include <QThreadPool>
#include <QtConcurrentRun>

namespace lifebench {

/// The threads of all work that the window starts. They are not those of Qt's global pool, because its painter waits
/// for that pool, and would freeze the window for as long as a job filled it. No job waits here for another.
QThreadPool& backgroundPool();

/// Starts `work` at once on another thread, and returns a future of its result.
template <typename Work> auto inBackground(Work work) {
    return QtConcurrent::run(&backgroundPool(), std::move(work));
}

} // namespace lifebench
