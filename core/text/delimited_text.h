#pragma once

#include "core/text/number_text.h"

#include <QStringList>

#include <functional>

namespace lifebench {

/// A row that holds something, with its cells trimmed and the empty ones at its end dropped.
struct TextRow {
    qsizetype line = 0; ///< From 1.
    QStringList cells;
};

/// A table of mostly numbers, as spreadsheets, scripts and people write it.
/// The separator and the decimal mark are found from the text itself.
class DelimitedText {
public:
    /// `text` has been through decodeText. A separator that reveals the expected `columns` is preferred.
    explicit DelimitedText(QString text, const QStringList& columns = {});

    /// Visits the rows that are neither empty nor a `#` comment, until `visit` returns false.
    /// Throws InputError if a quote is never closed.
    void forEachRow(const std::function<bool(TextRow&)>& visit) const;

    [[nodiscard]] std::optional<double> number(QStringView cell) const { return parseNumber(cell, m_decimalMark); }

    /// Whether a cell such as 1,200 could be a fraction or thousands, with no other cell to decide it.
    [[nodiscard]] bool isAmbiguous(QStringView cell) const;

private:
    void chooseSeparator(const QStringList& columns);
    void chooseDecimalMark();
    [[nodiscard]] QStringList firstCells() const;

    QString m_text;
    QChar m_separator = u',';
    DecimalMark m_decimalMark = DecimalMark::Either;
};

/// A header cell in the form in which names are compared.
QString columnName(const QString& cell);

/// A cell for a table that a spreadsheet may open: quoted where needed, and never taken for a formula.
QString textCell(const QString& text, QChar separator = u',');

} // namespace lifebench
