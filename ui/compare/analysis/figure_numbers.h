#pragma once

#include "core/lab/verdict/findings.h"

namespace lifebench::lab {

/// Which groups, and which panels, a figure shows. An empty list stands for all.
struct ArmChoice {
    QList<bool> groups{};
    QList<bool> panels{};

    [[nodiscard]] bool hasGroup(std::size_t group) const { return groups.value(static_cast<qsizetype>(group), true); }
    [[nodiscard]] bool hasPanel(std::size_t panel) const { return panels.value(static_cast<qsizetype>(panel), true); }
};

/// The numbers that a figure is saved with.
enum class NumberSource : std::uint8_t {
    Series, ///< The samples of our own runs.
    Bands,  ///< The quartiles of the metric over time, where outside runs have curves.
    Runs,
    Ranks,
    Shares,
    Fronts,
    BeforeAndAfter,
    Candidates, ///< Of all arms.
};

/// Those of the chosen arms, as CSV.
QByteArray figureNumbers(const Findings& findings, NumberSource source, const ArmChoice& choice);

} // namespace lifebench::lab
