#pragma once

#include "core/parameters/changes.h"

namespace lifebench::lab {

constexpr std::int64_t maxRuns = 1'000'000;

/// One value of a varied parameter, or one freely listed arm.
struct Level {
    QString label; ///< In tables.
    Changes changes;
    QString name{}; ///< What its user calls it, if anything. See levelName.
};

/// Something that differs between arms.
struct Factor {
    QString key; ///< A parameter or a cell. Empty for a free list of arms.
    std::vector<Level> levels;

    /// Each of these changes to one address as a level.
    static Factor of(const Changes& values);

    /// Whether its levels can stand along a numeric axis.
    [[nodiscard]] bool isNumeric() const;
    [[nodiscard]] double number(std::size_t level) const {
        return std::get<double>(levels[level].changes.front().value);
    }
};

/// The numbers from `start` to `end`, free of binary noise. They may fall, whatever the sign of the `stride`.
/// Throws InputError if there are none, or too many.
NumberList numberRange(double start, double end, double stride);

/// Reads `KEY=A,B,...` or `KEY=LO:HI:STEP`.
Factor factorFromText(const ParameterTable& table, const QString& text);

} // namespace lifebench::lab
