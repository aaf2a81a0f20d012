#pragma once

// The desktop models of hunar4321/particle-life: one line of 37 numbers. For each of four species come four
// strengths and four radii; then the four counts, and the viscosity.

#include "core/formats/own/opened.h"
#include "core/formats/peers/export_formats.h"

namespace lifebench {

/// The numbers in the text, if it is shaped like such a model or like that of a fork.
std::optional<NumberList> hunarNumbers(const QString& text);

/// Throws InputError, naming the count, unless there are 37 numbers.
Opened importHunar(const NumberList& numbers, Seed seed);

Exported exportHunar(const ExportSource& source);

} // namespace lifebench
