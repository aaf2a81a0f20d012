#pragma once

#include "core/formats/lab/output_check.h"

namespace lifebench {

// The files that this program has opened, over which no dialog saves anything of another kind. Any thread may call
// these.

void noteInput(const QString& path, Content content);

/// Like openPreset, and notes the file.
Opened openInput(const QString& nameOrPath);

/// Throws InputError unless this may be saved: see refuseReplacing.
void checkSaveTarget(const QString& path, Content content);

} // namespace lifebench
