#pragma once

#include "core/run/job.h"

#include <QString>

namespace lifebench {

/// From now on Ctrl+C, SIGTERM and SIGHUP end the program with status 1 and a message, as soon as no file is being
/// replaced. A file-size limit fails the write that meets it, which is reported, and does not end the program.
void handleSignals(const QString& programName);

/// While one exists, the first such signal only cancels the job, so that the work can keep what it has.
/// A second one still ends the program.
class OrderlyStop {
public:
    explicit OrderlyStop(Job& job);
    ~OrderlyStop();
    Q_DISABLE_COPY_MOVE(OrderlyStop)
};

} // namespace lifebench
