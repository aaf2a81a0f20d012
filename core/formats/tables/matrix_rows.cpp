#include "core/formats/tables/matrix_rows.h"

#include "core/formats/tables/numbered_labels.h"

#include <QRect>
#include <QRegularExpression>

#include <algorithm>

namespace lifebench {
namespace {

/// Finds the part of a sheet that a table with blank cells takes up. x counts columns, and y rows.
class TableArea {
public:
    TableArea(const DelimitedText& text, const QList<TextRow>& rows) : m_text(text), m_rows(rows) {
        for (int y = 0; y < rows.size(); ++y) {
            m_width = std::max(m_width, static_cast<int>(rows[y].width));
            const QRect words = cellsOf(y, [&](const QString& cell) { return isWordIn(text, cell); });
            const QRect values = cellsOf(y, [&](const QString& cell) { return !isWordIn(text, cell); });
            m_hasWords = m_hasWords || !words.isNull();
            if (const QRect label = cellsOf(y, [&](const QString& cell) { return isInHeader(cell); });
                label.width() == 1 && m_named.height() < m_header.width() &&
                (m_named.isNull() || m_named.x() == label.x())) {
                m_named |= label;
                m_values |= values;
            } else if (m_values.isNull() && m_named.isNull() && words.width() > 1 && values.isNull() &&
                       !rows[y].cells.back().contains("--")) {
                m_header = words;
            } else if (words.width() <= 1 || values.width() > 1) {
                m_values |= values;
                m_valueCount += rows[y].cells.size() - rows[y].cells.count(QString());
            }
        }
    }

    [[nodiscard]] QRect rectangle() const {
        if (m_named.height() > 1) {
            // The columns are those that the header calls by the names of the rows.
            QStringList names;
            for (const TextRow& row : m_rows.mid(m_named.y(), m_named.height())) {
                names << row.cells.value(m_named.x());
            }
            const QRect columns =
                cellsOf(m_header.y(), [&](const QString& cell) { return names.contains(cell, Qt::CaseInsensitive); });
            // R's header is a cell short.
            const auto shift = static_cast<int>(m_rows[m_named.y()].width - m_rows[m_header.y()].width == 1);
            return {columns.x() + shift, m_named.y(), columns.width(), m_named.height()};
        }
        if (const QRect labels = labelColumn(); labels.height() > 1) {
            return {labels.x() + 1, labels.y(), labels.height(), labels.height()};
        }
        if (!m_header.isNull()) {
            const int size = static_cast<int>(m_rows.size()) - m_header.y() - 1;
            return {m_header.right() - std::min(size, m_header.width()) + 1, m_header.y() + 1,
                    std::min(size, m_header.width()), std::min(size, m_header.width())};
        }
        const QRect all(0, 0, m_width, static_cast<int>(m_rows.size()));
        // Blanks round a square are the margin of a sheet, unless they make a larger square of one that has blanks too.
        const bool isFull = m_valueCount == qsizetype{m_values.width()} * m_values.height();
        const bool isMargin = m_values.width() == m_values.height() && (isFull || all.width() != all.height());
        if (!m_hasWords && !isMargin) {
            return all;
        }
        return m_values.height() == m_width ? QRect(0, m_values.y(), m_width, m_width) : m_values;
    }

private:
    /// From the first to the last cell of a row that is not blank and passes.
    [[nodiscard]] QRect cellsOf(int y, const std::function<bool(const QString&)>& test) const {
        QRect span;
        for (int x = 0; const QString& cell : m_rows[y].cells) {
            span |= !cell.isEmpty() && test(cell) ? QRect(x, y, 1, 1) : QRect();
            ++x;
        }
        return span;
    }

    [[nodiscard]] bool isInHeader(const QString& cell) const {
        return !m_header.isNull() && isWordIn(m_text, cell) &&
               m_rows[m_header.y()].cells.contains(cell, Qt::CaseInsensitive);
    }

    /// The run of words, one below the other, that stands to the left of all values.
    [[nodiscard]] QRect labelColumn() const {
        const auto isWord = [&](const QString& cell) { return isWordIn(m_text, cell) && !cell.contains("--"); };
        const QRect anchor = m_values.isNull() ? QRect() : cellsOf(m_values.y(), isWord);
        const auto isLabelled = [&](int y) {
            return y >= 0 && y < m_rows.size() && m_rows[y].width > anchor.x() + 1 &&
                   cellsOf(y, isWord) == QRect(anchor.x(), y, 1, 1) &&
                   (y >= m_values.y() || (!m_header.isNull() && y > m_header.y()));
        };
        QRect labels = isLabelled(anchor.y()) ? anchor : QRect();
        while (!labels.isNull() && isLabelled(labels.top() - 1)) {
            labels.setTop(labels.top() - 1);
        }
        while (!labels.isNull() && isLabelled(labels.bottom() + 1)) {
            labels.setBottom(labels.bottom() + 1);
        }
        return labels;
    }

    const DelimitedText& m_text;
    const QList<TextRow>& m_rows;
    int m_width = 0;
    bool m_hasWords = false;
    QRect m_header;
    QRect m_named; ///< The labels of the rows that the header names too.
    QRect m_values;
    qsizetype m_valueCount = 0;
};

/// A row that lacks separators stays short, since nothing shows which of its cells is missing.
/// Empty if there was no blank to fill.
QList<TextRow> withBlanksAsZeros(const DelimitedText& text, QList<TextRow> rows) {
    const QRect area = TableArea(text, rows).rectangle();
    bool filled = false;
    for (int y = area.top(); y <= area.bottom() && y < rows.size(); ++y) {
        QStringList& cells = rows[y].cells;
        for (int x = area.left(); x <= area.right() && x < rows[y].width; ++x) {
            cells.resize(std::max<qsizetype>(cells.size(), x + 1));
            if (cells[x].isEmpty()) {
                cells[x] = QStringLiteral("0");
                filled = true;
            }
        }
    }
    return filled ? rows : QList<TextRow>();
}

} // namespace

bool isDamagedNumber(const QString& cell) {
    static const QRegularExpression damaged(R"(^[-+−]?[\d.]+[*/^]|^#(N/?[AV]$|[A-Z/0]+[!?]|#))");
    return damaged.match(cell).hasMatch();
}

bool isWordIn(const DelimitedText& text, const QString& cell) {
    return !cell.isEmpty() && !text.number(cell) && !isDamagedNumber(cell);
}

bool isIndexIn(const DelimitedText& text, const QStringList& cells) {
    const qsizetype first = text.number(cells.value(0)) == 0 ? 0 : 1;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        if (text.number(cells[at]) != static_cast<double>(first + at)) {
            return false;
        }
    }
    return !cells.isEmpty();
}

QList<QList<TextRow>> readingsOfRows(const DelimitedText& text) {
    QList<TextRow> plain;
    QList<TextRow> withLabels;
    text.forEachRow([&](TextRow& row) {
        const auto isNumber = [&](const QString& cell) { return text.number(cell).has_value(); };
        const auto isProseOrNumber = [&](const QString& cell) { return cell.contains(u' ') || isNumber(cell); };
        const bool isRemark = row.isMarked && (row.cells.front() == u"#" || row.cells.front().startsWith(u"# "));
        // Between spaces, any title would pass for names.
        const bool isHeader = isRemark && plain.isEmpty() && row.cells.size() > 1 && text.separator() != u' ' &&
                              (row.cells.front() == u"#" || std::ranges::none_of(withoutMark(row), isProseOrNumber));
        if (isHeader) {
            row.cells = withoutMark(row);
        }
        if (isHeader || !row.isMarked) {
            plain << row;
        }
        if (isHeader || !row.isMarked || (!isRemark && std::ranges::any_of(row.cells, isNumber))) {
            withLabels << row;
        }
        return true;
    });
    QList<QList<TextRow>> readings{withNumberedLabelsMarked(text, plain)};
    if (withLabels.size() > plain.size()) {
        readings << withNumberedLabelsMarked(text, withLabels);
    }
    for (const QList<TextRow>& rows : QList(readings)) {
        if (const QList<TextRow> filled = withBlanksAsZeros(text, rows); !filled.isEmpty()) {
            readings << filled;
        }
    }
    return readings;
}

} // namespace lifebench
