#pragma once

namespace lifebench::lab {

/// Throws InputError if the form could not keep up: it looks at every arm after each edit.
void requireArmsForTheForm(double arms);

} // namespace lifebench::lab
