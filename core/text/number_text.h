#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace lifebench {

/// Which mark starts the fraction. Once that is known, the other may group thousands.
enum class DecimalMark : std::uint8_t { Point, Comma, Either };

/// A finite number as people type it (`+.5`, `1.2E-4`, a typographic minus, full-width digits), in any locale.
std::optional<double> parseNumber(QStringView text, DecimalMark mark = DecimalMark::Either);

/// The shortest text that reads back exactly, with a decimal point in every locale.
QString formatNumber(double value);
QString formatNumber(float value);
/// The same for a metric in a table, which is empty unless it is finite.
QString metricCell(double value);

} // namespace lifebench
