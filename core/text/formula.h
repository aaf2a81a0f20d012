#pragma once

#include "core/support/error.h"

#include <QStringList>

#include <memory>
#include <span>

namespace lifebench {

/// A mistake in a formula. Its message names the position too.
class FormulaError : public InputError {
public:
    FormulaError(const QString& fault, qsizetype at);

    qsizetype position; ///< From 0.
};

/// Arithmetic that a user typed. It gives the same bits on every processor, and can read, change and run nothing.
class Formula {
public:
    /// In characters. With its conditions watched, it stays within muParser's own limit.
    static constexpr qsizetype longest = 12'000;

    /// Throws FormulaError.
    Formula(const QString& text, const QStringList& variables);
    ~Formula();

    /// Takes a value for each variable. NaN if the result rests on a part that has no value.
    /// One thread at a time may call it.
    double operator()(std::span<const double> values);

private:
    class Parser;
    std::unique_ptr<Parser> m_parser;
};

} // namespace lifebench
