#pragma once

// What neither Qt nor the standard library can ask of the system.

namespace lifebench {

/// Waits until what was written to a file is stored. If that fails, lastSystemError() says why.
bool reachesTheDisk(int descriptor);

bool errorsGoToTerminal();

} // namespace lifebench
