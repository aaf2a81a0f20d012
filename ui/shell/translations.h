#pragma once

namespace lifebench {

/// Loads the program's catalogue, and Qt's own for the same language. Call it once the application exists.
void installTranslations();

} // namespace lifebench
