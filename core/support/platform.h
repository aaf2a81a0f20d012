#pragma once

#include <QByteArray>

#include <optional>

// What neither Qt nor the standard library can ask of the system.

namespace lifebench {

/// Waits until what was written to a file is stored. If that fails, lastSystemError() says why.
bool reachesTheDisk(int descriptor);

bool errorsGoToTerminal();

/// What tells a process of this machine from a later one with its id. Empty if the system does not say, and nothing
/// if the process has ended.
std::optional<QByteArray> processStamp(qint64 id);

} // namespace lifebench
