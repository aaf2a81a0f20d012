#pragma once

#include <QString>
#include <vector>

namespace lifebench {

/// With ASCII for the spaces and operators that text pasted from a paper has. Every position stays.
QString plainFormula(QString formula);

/// A part of a sum.
struct Term {
    QString text;
    double sign = 1;
};

/// The terms that add up to a valid formula. Parentheses and `sum` round a whole term are opened, so `-(a + b) + c`
/// has three. A formula that is no sum is its own only term.
std::vector<Term> termsOf(const QString& formula);

} // namespace lifebench
