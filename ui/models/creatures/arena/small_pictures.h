#pragma once

#include "core/run/preset.h"

#include <QImage>

namespace lifebench::creatures {

// See ModelUi, whose members these are.

QImage picture(const Frame& frame, const Preset& preset, QSize size);
QImage thumbnail(const Preset& preset, QSize size, const Interrupt& interrupt);

/// The best body in mid-stride, as high as it was, before the ghosts of two earlier moments.
QImage portrait(const Frame& frame, const Preset& preset, QSize size);

} // namespace lifebench::creatures
