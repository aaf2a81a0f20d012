#include "app/cli/slow_stage.h"

#include "app/cli/verbs.h"

#include <condition_variable>

namespace lifebench {

SlowStage::SlowStage(const QString& activity)
    : m_reminder([activity](const std::stop_token& stop) {
          const auto start = std::chrono::steady_clock::now();
          std::condition_variable_any pause;
          std::mutex mutex;
          std::unique_lock lock(mutex);
          for (int seconds = 3; !pause.wait_until(lock, stop, start + std::chrono::seconds(seconds),
                                                  [&] { return stop.stop_requested(); });
               seconds += 10 - seconds % 10) {
              printMessages({Cli::tr("%1 (%2 s so far)").arg(activity, QString::number(seconds))});
          }
      }) {}

} // namespace lifebench
