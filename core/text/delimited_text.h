#pragma once

#include "core/text/number_text.h"

#include <QStringList>

#include <functional>

namespace lifebench {

/// A row with its cells trimmed, and the empty ones at its end dropped.
struct TextRow {
    qsizetype line = 0; ///< From 1.
    QStringList cells;
    qsizetype width = 0;   ///< With those empty cells.
    bool isMarked = false; ///< It starts with `#`, as a comment does, but also some headers and labels.
    bool isQuoted = false; ///< Its first cell is.
};

/// A table of mostly numbers, as spreadsheets, scripts and people write it.
/// The separator and the decimal mark are found from the text itself.
class DelimitedText {
public:
    /// `text` has been through decodeText. A separator that reveals the expected `columns` is preferred.
    explicit DelimitedText(QString text, const QStringList& columns = {});

    /// Visits every line that has a cell or a separator, until `visit` returns false.
    /// Throws InputError if a quote is never closed.
    void forEachRow(const std::function<bool(TextRow&)>& visit) const;

    /// TRUE is 1, FALSE is 0, and 50% is 0.5.
    [[nodiscard]] std::optional<double> number(QStringView cell) const;

    [[nodiscard]] QChar separator() const { return m_separator; }

    /// Whether a cell such as 1,200 could be a fraction or thousands, with no other cell to decide it.
    [[nodiscard]] bool isAmbiguous(QStringView cell) const;

private:
    void chooseSeparator(const QStringList& columns);
    void chooseDecimalMark();
    [[nodiscard]] QStringList firstCells() const;
    [[nodiscard]] qsizetype columnsNamed(const QStringList& columns) const;

    QString m_text;
    QChar m_separator = u',';
    DecimalMark m_decimalMark = DecimalMark::Either;
};

/// The cells of a row without the mark of a comment, as NumPy puts before a header.
QStringList withoutMark(const TextRow& row);

/// Whether a cell stands for a missing value, as NA and #N/A do.
bool saysMissing(const QString& cell);

/// A header cell in the form in which names are compared.
QString columnName(const QString& cell);

/// A cell for a table that a spreadsheet may open: quoted where needed, and never taken for a formula.
QString textCell(const QString& text, QChar separator = u',');

} // namespace lifebench
