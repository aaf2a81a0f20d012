#pragma once

#include <QString>

#include <thread>

namespace lifebench {

/// Work that is quick unless its input is huge, and has no measure of its progress. Should this object live for some
/// seconds, it says on standard error what is going on, and repeats that now and then.
class SlowStage {
public:
    explicit SlowStage(const QString& activity);

private:
    std::jthread m_reminder;
};

} // namespace lifebench
