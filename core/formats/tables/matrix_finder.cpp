#include "core/formats/tables/matrix_finder.h"

#include "core/formats/tables/matrix_rows.h"
#include "core/formats/tables/numbered_labels.h"
#include "core/support/error.h"
#include "core/support/translatable.h"
#include "core/text/delimited_text.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace lifebench {
namespace {

/// Peels titles, notes and labels away from the numbers.
class MatrixFinder {
public:
    MatrixFinder(const DelimitedText& text, QList<TextRow> rows, std::optional<std::pair<double, double>> range)
        : m_text(text), m_range(std::move(range)), m_rows(std::move(rows)) {
        m_rows.removeIf([](const TextRow& row) { return row.cells.isEmpty(); });
    }

    TextMatrix find() {
        if (std::none_of(m_rows.begin(), m_rows.end(), [&](const TextRow& row) { return numbersIn(row) > 0; })) {
            throw InputError(Core::tr("it holds no table of numbers"));
        }
        dropSurroundings();
        dropIndexBesideLabels();
        gatherWordColumns();
        takeNumberedHeader();
        takeRowLabels();
        orderNumberedRows();
        if (isMostlyWords()) {
            throw InputError(Core::tr("it holds no table of numbers"));
        }
        TextMatrix matrix{numbers(), {}};
        if (matrix.numbers.cells().size() == 1 && !m_header.isEmpty() &&
            !m_header.contains(m_labels.value(0, m_header.front()))) {
            throw InputError(Core::tr("it holds no table of numbers"));
        }
        if (matrix.numbers.rows() == matrix.numbers.columns()) {
            matchColumnsToRows(matrix);
        }
        return matrix;
    }

private:
    [[nodiscard]] bool isNumber(const QString& cell) const { return m_text.number(cell).has_value(); }

    [[nodiscard]] bool isWord(const QString& cell) const { return isWordIn(m_text, cell); }

    [[nodiscard]] qsizetype numbersIn(const TextRow& row) const {
        return std::count_if(row.cells.begin(), row.cells.end(), [&](const QString& cell) { return isNumber(cell); });
    }

    [[nodiscard]] bool isMostlyWords() const {
        qsizetype surplus = 0;
        for (const TextRow& row : m_rows) {
            surplus +=
                std::count_if(row.cells.begin(), row.cells.end(), [&](const QString& cell) { return isWord(cell); }) -
                numbersIn(row);
        }
        return surplus > 0;
    }

    [[nodiscard]] bool isIndex(const QStringList& cells) const { return isIndexIn(m_text, cells); }

    [[nodiscard]] QStringList firstColumn() const {
        QStringList cells;
        for (const TextRow& row : m_rows) {
            cells << row.cells.value(0);
        }
        return cells;
    }

    /// The most common length among the rows with numbers; the longer on a tie.
    [[nodiscard]] qsizetype usualWidth() const {
        std::map<qsizetype, int> votes;
        for (const TextRow& row : m_rows) {
            votes[row.cells.size()] += numbersIn(row) > 0 ? 1 : 0;
        }
        return std::max_element(votes.rbegin(), votes.rend(),
                                [](const auto& a, const auto& b) { return a.second < b.second; })
            ->first;
    }

    void dropSurroundings() {
        const qsizetype width = usualWidth();
        // A title or a note has words, and at most a stray number such as a year.
        const auto isProse = [&](const TextRow& row) {
            const qsizetype words = row.cells.size() - row.cells.count(QString()) - numbersIn(row);
            const bool hasDamage = numbersIn(row) > 0 && row.cells.size() >= width &&
                                   std::any_of(row.cells.begin(), row.cells.end(), isDamagedNumber);
            return words > 0 && !hasDamage &&
                   (numbersIn(row) == 0 || words > numbersIn(row) ||
                    (words == numbersIn(row) && row.cells.size() < width));
        };
        while (m_rows.size() > 1 && isProse(m_rows.front())) {
            const TextRow row = m_rows.takeFirst();
            const bool ruledLine = row.cells.back().contains("--");
            m_header = ruledLine ? m_header : row.cells;
        }
        while (m_rows.size() > 1 && isProse(m_rows.back()) && m_rows.back().cells.size() != width) {
            m_rows.removeLast();
        }
        // The table may start some columns into a sheet.
        while (firstColumn().join(QString()).isEmpty()) {
            dropFirstColumn();
        }
    }

    void dropFirstColumn() {
        for (TextRow& row : m_rows) {
            row.cells.removeFirst();
        }
        ++m_columnsDropped;
    }

    /// pandas and R number the rows even where those have labels.
    void dropIndexBesideLabels() {
        const auto hasLabelsAndOneTooMany = [&](const TextRow& row) {
            return numbersIn(row) == m_rows.size() + 1 && row.cells.size() > m_rows.size() + 1;
        };
        if (areSerialNumbers(m_text, firstColumn()) && std::ranges::all_of(m_rows, hasLabelsAndOneTooMany)) {
            if (m_header.size() + 1 == m_rows.front().cells.size() + m_columnsDropped) {
                m_header.prepend(QString());
            }
            dropFirstColumn();
        }
    }

    /// Where a square of numbers has columns of words within or after it, the labels go first and the others away.
    void gatherWordColumns() {
        const qsizetype width = usualWidth();
        QMap<qsizetype, QStringList> wordColumns;
        for (qsizetype column = 0; column < width; ++column) {
            QStringList words;
            for (qsizetype row = 0; row == words.size() && row < m_rows.size(); ++row) {
                const QString cell = m_rows[row].cells.value(column);
                words += m_rows[row].cells.size() == width && isWord(cell) ? QStringList{cell} : QStringList();
            }
            if (words.size() == m_rows.size()) {
                wordColumns[column] = words;
            }
        }
        if (m_rows.size() < 2 || wordColumns.isEmpty() || wordColumns.lastKey() == 0 ||
            width - wordColumns.size() != m_rows.size()) {
            return;
        }
        const auto named = std::find_if(wordColumns.cbegin(), wordColumns.cend(), [&](const QStringList& words) {
            return m_header.contains(words.front(), Qt::CaseInsensitive);
        });
        const QStringList labels = named != wordColumns.cend() ? *named : wordColumns.value(0);
        const auto withoutWords = [&](const QStringList& cells, qsizetype indent) {
            QStringList kept;
            for (qsizetype column = 0; column + indent < cells.size(); ++column) {
                kept += wordColumns.contains(column) ? QStringList() : QStringList{cells[column + indent]};
            }
            return kept;
        };
        m_header = withoutWords(m_header, m_columnsDropped);
        for (qsizetype row = 0; row < m_rows.size(); ++row) {
            m_rows[row].cells = labels.mid(row, 1) + withoutWords(m_rows[row].cells, 0);
        }
    }

    /// A header such as `,0,1,2`. It looks like data, so it must also be one row too many.
    void takeNumberedHeader() {
        QStringList cells = m_rows.front().cells;
        if (!isNumber(cells.front())) {
            cells.removeFirst();
        }
        const bool isQuotedAlone = m_rows.front().isQuoted && !m_rows.back().isQuoted; // As R writes names.
        if (cells.size() > 1 && (isIndex(cells) || isQuotedAlone) && cells.size() == m_rows.size() - 1 &&
            m_rows.back().cells.size() >= cells.size()) {
            m_header = cells;
            m_rows.removeFirst();
        }
    }

    void takeRowLabels() {
        const QStringList cells = firstColumn();
        const qsizetype words = std::count_if(
            cells.begin(), cells.end(), [&](const QString& cell) { return !isNumber(cell) && !isDamagedNumber(cell); });
        const bool oneTooMany = usualWidth() == m_rows.size() + 1;
        const bool headed = m_header.size() >= m_rows.size();
        const bool headsOnlyTheRest = m_header.size() - m_header.count(QString()) == m_rows.size();
        const bool indexed = oneTooMany && (isIndex(cells) ? headed || m_rows.size() > 2
                                                           : headsOnlyTheRest && areSerialNumbers(m_text, cells));
        // A word among numbers is more likely a slip than a label, unless a header has the same word.
        const bool named =
            words == cells.size() || (words > 0 && m_header.contains(cells.front()) && m_header.contains(cells.back()));
        if (named || indexed) {
            m_labels = cells;
            dropFirstColumn();
        }
    }

    /// Rows that are numbered from 0 or 1 go by their numbers, so that each species has the one that the file gave it.
    void orderNumberedRows() {
        m_header.replaceInStrings(QString(labelMark), QString());
        m_labels.replaceInStrings(QString(labelMark), QString());
        if (!areSerialNumbers(m_text, m_labels)) {
            return;
        }
        QMap<double, QString> labels;
        QMap<double, TextRow> rows;
        for (qsizetype row = 0; row < m_rows.size(); ++row) {
            const double number = m_text.number(m_labels[row]).value_or(0);
            labels[number] = m_labels[row];
            rows[number] = m_rows[row];
        }
        if (isIndex(labels.values()) && !m_header.isEmpty()) {
            m_labels = labels.values();
            m_rows = rows.values();
        }
    }

    [[nodiscard]] Table numbers() const {
        const qsizetype width = std::max<qsizetype>(usualWidth(), 1);
        for (qsizetype row = 0; row < m_rows.size(); ++row) {
            if (m_rows[row].cells.size() != width) {
                throw InputError(Core::tr("row %1 (line %2) has %3 cells, but the others have %4")
                                     .arg(row + 1)
                                     .arg(m_rows[row].line)
                                     .arg(m_rows[row].cells.size())
                                     .arg(width));
            }
        }
        return Table::generate(static_cast<int>(m_rows.size()), static_cast<int>(width), [&](int row, int column) {
            const QString& cell = m_rows[row].cells[column];
            if (const std::optional<double> number = m_text.number(cell)) {
                return *number;
            }
            const QString place =
                Core::tr("row %1, column %2 (line %3)").arg(row + 1).arg(column + 1).arg(m_rows[row].line);
            if (m_range && !cell.isEmpty()) {
                throw InputError(
                    Core::tr("%1 is \"%2\", which is not a number from %3 to %4")
                        .arg(place, excerpt(cell), formatNumber(m_range->first), formatNumber(m_range->second)));
            }
            throw InputError(cell.isEmpty()
                                 ? Core::tr("%1 is empty").arg(place)
                                 : Core::tr("%1 is \"%2\", which is not a number").arg(place, excerpt(cell)));
        });
    }

    /// Takes the names, and puts the columns in the order of the rows if both are labelled with the same ones.
    void matchColumnsToRows(TextMatrix& matrix) const {
        const int size = matrix.numbers.rows();
        const QStringList header =
            m_header.size() >= size && m_header.size() <= size + m_columnsDropped ? m_header.last(size) : QStringList();
        const auto labelsInHeader = std::count_if(m_labels.begin(), m_labels.end(),
                                                  [&](const QString& label) { return m_header.contains(label); });
        if (labelsInHeader == size && m_header.size() - m_header.indexOf(m_labels.front()) > size) {
            throw InputError(Core::tr("the header names %1 columns, but the rows have %2")
                                 .arg(m_header.size() - m_header.indexOf(m_labels.front()))
                                 .arg(size));
        }
        const QStringList& names = m_labels.isEmpty() ? header : m_labels;
        matrix.names = isIndex(names) ? QStringList() : names;
        QList<int> columnOf;
        for (const QString& label : m_labels) {
            const auto same = [&](const QString& name) { return name.compare(label, Qt::CaseInsensitive) == 0; };
            const auto column = static_cast<int>(std::find_if(header.begin(), header.end(), same) - header.begin());
            if (column < header.size() && !columnOf.contains(column)) {
                columnOf << column;
            }
        }
        if (columnOf.size() == size) {
            matrix.numbers = Table::generate(
                size, size, [&](int row, int column) { return matrix.numbers.at(row, columnOf[column]); });
        } else if (!std::ranges::is_sorted(columnOf)) {
            throw InputError(Core::tr("the rows are labelled %1, but the columns %2")
                                 .arg(excerpt(m_labels.join(", ")), excerpt(header.join(", "))));
        }
    }

    const DelimitedText& m_text;
    std::optional<std::pair<double, double>> m_range;
    QList<TextRow> m_rows;
    QStringList m_header;
    QStringList m_labels;
    qsizetype m_columnsDropped = 0;
};

} // namespace

TextMatrix findMatrix(const QString& text, std::optional<std::pair<double, double>> range) {
    const DelimitedText cells(text);
    // A square is better than any other shape, then more labels or rows, and then the later reading.
    const auto worth = [](const TextMatrix& matrix) {
        return std::tuple(matrix.numbers.rows() == matrix.numbers.columns(), matrix.names.size(),
                          matrix.numbers.rows());
    };
    std::optional<TextMatrix> best;
    QString fault;
    for (const QList<TextRow>& rows : readingsOfRows(cells)) {
        try {
            const TextMatrix matrix = MatrixFinder(cells, rows, range).find();
            best = best && worth(*best) > worth(matrix) ? *best : matrix;
        } catch (const InputError& error) {
            fault = error.message(); // Once its blanks are filled, what is still wrong with a table is the real fault.
        }
    }
    if (!best) {
        throw InputError(fault);
    }
    return *best;
}

} // namespace lifebench
