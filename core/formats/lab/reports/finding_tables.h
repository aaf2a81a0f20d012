#pragma once

#include "core/lab/verdict/verdict.h"

#include <limits>

namespace lifebench {

struct ShownCell {
    QString text;
    double number = std::numeric_limits<double>::quiet_NaN(); ///< What it sorts by. NaN for words.
    bool strong = false;                                      ///< The clear leader of its panel, or a clear difference.
};

/// A table for people: translated, and with no more digits than they can use.
struct ShownTable {
    QString caption;
    QStringList header;
    std::vector<std::vector<ShownCell>> rows{};
    bool startsWithPanel = false; ///< The first column names the panel, whose rows stand together.
    QString label{};              ///< What a paper refers to it by.
    QStringList notes{};          ///< Lines below it.
};

/// The ranked tables, each under its headline, with the explanations and the cautions as notes.
ShownTable verdictTable(const lab::Verdict& verdict);

/// A row for each arm, in their order.
ShownTable summaryTable(const lab::Findings& findings);

/// A row for each group, with its mean rank in each panel, if those are few, and over all.
ShownTable ranksTable(const lab::Findings& findings);

/// A row for each comparison.
ShownTable testsTable(const lab::Findings& findings);

} // namespace lifebench
