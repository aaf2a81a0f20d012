#pragma once

#include "core/support/interrupt.h"

#include <QString>

namespace lifebench {

/// From now on Ctrl+C, SIGTERM and SIGHUP end the program with status 1 and a message, as soon as no file is being
/// replaced. A file-size limit fails the write that meets it, which is reported, and does not end the program.
void handleSignals(const QString& programName);

/// While one exists, the first such signal only raises its interrupt, so that the work can keep what it has.
/// A second one still ends the program.
class OrderlyStop {
public:
    OrderlyStop();
    ~OrderlyStop();
    Q_DISABLE_COPY_MOVE(OrderlyStop)

    [[nodiscard]] const Interrupt& interrupt() const { return m_interrupt; }

private:
    Interrupt m_interrupt;
};

} // namespace lifebench
