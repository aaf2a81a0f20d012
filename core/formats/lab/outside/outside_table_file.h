#pragma once

#include "core/lab/verdict/study.h"

namespace lifebench {

/// An outside table as it was read, so that a folder needs neither the original nor the choice of its columns.
QByteArray outsideTableFile(const lab::OutsideTable& table);

/// Throws InputError.
lab::OutsideTable outsideTableFromFile(const QString& text);

} // namespace lifebench
