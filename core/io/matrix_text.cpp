#include "core/io/matrix_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/delimited_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace lifebench {
namespace {

/// Rewrites `[[1, 2], [3, 4]]`, `{{1, 2}, {3, 4}}` or `[1 2; 3 4]` as lines of cells. Other text is unchanged.
QString withoutBrackets(const QString& text) {
    static const QRegularExpression opening(
        R"(^(?:\s*#[^\n]*)*\s*(?:[^\n=]{1,80}=|"?\w+"?\s*:)?\s*(?:[\w.]+\()?\s*[\[{](?=\s*(?:[\[{]|[-+−]?[\d.])))");
    static const QRegularExpression innermost(R"([\[{]([^\[\]{}]*)[\]}])");
    static const QRegularExpression comment(R"((#|//)[^\n]*)");
    static const QRegularExpression gap(R"(\s*,\s*|\s+)");
    const QRegularExpressionMatch start = opening.match(text);
    if (!start.hasMatch()) {
        return text;
    }
    const QString array = text.mid(start.capturedEnd() - 1).remove(comment);
    if (array.count(u'[') + array.count(u'{') != array.count(u']') + array.count(u'}')) {
        throw InputError(Core::tr("its brackets do not match; the text may have been cut off"));
    }
    QStringList rows;
    for (const QRegularExpressionMatch& group : innermost.globalMatch(array)) {
        rows << group.captured(1);
    }
    if (rows.size() == 1) {
        rows = rows.front().replace(u';', u'\n').split(u'\n');
    }
    for (QString& row : rows) {
        row = row.trimmed().replace(gap, "\t");
    }
    return rows.join(u'\n');
}

/// A cell such as 50%, 0.1*2 or #N/A, which was meant as data and must not pass for a label.
bool isDamagedNumber(const QString& cell) {
    static const QRegularExpression damaged(R"(^[-+−]?[\d.]+[%*/^]|^#[A-Z#])");
    return damaged.match(cell).hasMatch();
}

/// Peels titles, notes and labels away from the numbers.
class MatrixFinder {
public:
    explicit MatrixFinder(const QString& text) : m_text(text) {
        m_text.forEachRow([&](TextRow& row) {
            m_rows << std::move(row);
            return true;
        });
    }

    TextMatrix find() {
        if (std::none_of(m_rows.begin(), m_rows.end(), [&](const TextRow& row) { return numbersIn(row) > 0; })) {
            throw InputError(Core::tr("it holds no table of numbers"));
        }
        dropSurroundings();
        takeNumberedHeader();
        takeRowLabels();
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

    [[nodiscard]] qsizetype numbersIn(const TextRow& row) const {
        return std::count_if(row.cells.begin(), row.cells.end(), [&](const QString& cell) { return isNumber(cell); });
    }

    /// Whether the cells count up from 0 or from 1, as an index does.
    [[nodiscard]] bool isIndex(const QStringList& cells) const {
        const qsizetype first = m_text.number(cells.value(0)) == 0 ? 0 : 1;
        for (qsizetype at = 0; at < cells.size(); ++at) {
            if (m_text.number(cells[at]) != static_cast<double>(first + at)) {
                return false;
            }
        }
        return !cells.isEmpty();
    }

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
            const bool hasDamage =
                row.cells.size() >= width && std::any_of(row.cells.begin(), row.cells.end(), isDamagedNumber);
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
            for (TextRow& row : m_rows) {
                row.cells.removeFirst();
            }
            ++m_columnsDropped;
        }
    }

    /// A header such as `,0,1,2`. It looks like data, so it must also be one row too many.
    void takeNumberedHeader() {
        QStringList cells = m_rows.front().cells;
        if (!isNumber(cells.front())) {
            cells.removeFirst();
        }
        if (cells.size() > 1 && isIndex(cells) && cells.size() == m_rows.size() - 1 &&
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
        const bool indexed = oneTooMany && isIndex(cells) && (headed || m_rows.size() > 2);
        // A word among numbers is more likely a slip than a label, unless a header has the same word.
        const bool named =
            words == cells.size() || (words > 0 && m_header.contains(cells.front()) && m_header.contains(cells.back()));
        if (named || indexed) {
            m_labels = cells;
            for (TextRow& row : m_rows) {
                row.cells.removeFirst();
            }
            ++m_columnsDropped;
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
        }
    }

    DelimitedText m_text;
    QList<TextRow> m_rows;
    QStringList m_header;
    QStringList m_labels;
    qsizetype m_columnsDropped = 0;
};

} // namespace

TextMatrix matrixFromText(const QString& text) {
    if (text.size() > maxMatrixCharacters) {
        throw InputError(Core::tr("it is too long to be a rule table: over %1 characters").arg(maxMatrixCharacters));
    }
    return MatrixFinder(withoutBrackets(text)).find();
}

void requireSquare(const Table& table) {
    if (table.rows() != table.columns()) {
        throw InputError(
            Core::tr(
                "the table is %1 x %2 (rows x columns), but must be square, with a row and a column for each species")
                .arg(table.rows())
                .arg(table.columns()));
    }
}

QString matrixToText(const TextMatrix& matrix, QChar separator, const QString& decimalMark) {
    QString text;
    for (const QString& name : matrix.names) {
        text += separator + textCell(name, separator);
    }
    text += matrix.names.isEmpty() ? "" : "\n";
    for (int row = 0; row < matrix.numbers.rows(); ++row) {
        QStringList cells;
        if (!matrix.names.isEmpty()) {
            cells << textCell(matrix.names[row], separator);
        }
        for (int column = 0; column < matrix.numbers.columns(); ++column) {
            cells << formatNumber(matrix.numbers.at(row, column)).replace(u'.', decimalMark);
        }
        text += cells.join(separator) + u'\n';
    }
    return text;
}

} // namespace lifebench
