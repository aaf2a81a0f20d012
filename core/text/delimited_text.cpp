#include "core/text/delimited_text.h"

#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <limits>

namespace lifebench {
namespace {

constexpr qsizetype maxCellsInRow = 100'000;

/// Whether a spreadsheet would compute the cell. Those for Chinese and Japanese also take the full-width signs.
bool startsLikeFormula(QStringView cell) {
    const QStringView rest = cell.trimmed();
    return !rest.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(rest.front());
}

/// A leading apostrophe is how spreadsheets mark a cell as text. A pair of them may be a label's own.
bool isMarkedAsText(QStringView cell) {
    return cell.startsWith(u'\'') &&
           (!cell.endsWith(u'\'') || cell.startsWith(u"''") || startsLikeFormula(cell.mid(1)));
}

/// Chinese and Japanese keyboards type these in place of the ASCII separators.
QChar asSeparator(QChar character) {
    if (character == u'，' || character == u'、') {
        return u',';
    }
    return character == u'；' ? u';' : character;
}

std::optional<double> cellNumber(QStringView cell, DecimalMark mark) {
    if (cell.endsWith(u'%') || cell.endsWith(u'％')) {
        // Dividing would round a second time.
        return parseNumber(cell.chopped(1).trimmed().toString() + QStringLiteral("e-2"), mark);
    }
    if (cell.compare(u"true", Qt::CaseInsensitive) == 0) {
        return 1;
    }
    return cell.compare(u"false", Qt::CaseInsensitive) == 0 ? 0 : parseNumber(cell, mark);
}

/// Walks through the text a row at a time. A space as separator means any run of blanks.
class RowScanner {
public:
    RowScanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }

    TextRow next() {
        skipBlanks();
        // A spreadsheet's errors, such as #N/A and #DIV/0!, start with the same mark.
        static const QRegularExpression errorCell(R"(^#(N/?[AV]\b|[A-Z/0]+[!?]|#{3,}[,;\t]))");
        m_isMarked = !atEnd() && m_text[m_at] == u'#' && !errorCell.match(m_text.mid(m_at, 24).toString()).hasMatch();
        TextRow row{m_line, {}, 0, m_isMarked, !atEnd() && m_text[m_at] == u'"'};
        m_quotesPair = m_isMarked && m_text.sliced(m_at).left(m_text.sliced(m_at).indexOf(u'\n')).count(u'"') % 2 == 0;
        bool endsInSeparator = false;
        while (!atLineEnd()) {
            row.cells << cell();
            endsInSeparator = !atLineEnd() && m_separator != u' ';
            m_at += atLineEnd() ? 0 : 1;
            skipBlanks();
            if (row.cells.size() > maxCellsInRow) {
                throw InputError(Core::tr("line %1 has more than %2 cells").arg(row.line).arg(maxCellsInRow));
            }
        }
        ++m_at;
        ++m_line;
        row.width = row.cells.size() + (endsInSeparator ? 1 : 0);
        while (!row.cells.isEmpty() && row.cells.back().isEmpty()) {
            row.cells.removeLast();
        }
        return row;
    }

private:
    [[nodiscard]] bool atLineEnd() const { return atEnd() || m_text[m_at] == u'\n'; }
    [[nodiscard]] bool atSeparator() const {
        return m_separator == u' ' ? m_text[m_at].isSpace() : asSeparator(m_text[m_at]) == m_separator;
    }

    /// A quote in a comment need not be closed.
    [[nodiscard]] bool atQuote() const { return m_text[m_at] == u'"' && (!m_isMarked || m_quotesPair); }

    void skipBlanks() {
        while (!atLineEnd() && m_text[m_at].isSpace() && (m_separator == u' ' || !atSeparator())) {
            ++m_at;
        }
    }

    QString cell() {
        const QString quotedPart = atQuote() ? quoted() : QString();
        const qsizetype start = m_at;
        while (!atLineEnd() && !atSeparator()) {
            ++m_at;
        }
        const QString text = (quotedPart + m_text.sliced(start, m_at - start).toString()).trimmed();
        return isMarkedAsText(text) ? text.mid(1) : text;
    }

    QString quoted() {
        const qsizetype start = m_at + 1;
        do {
            m_at = m_text.indexOf(u'"', m_at + 1) + 1;
            if (m_at == 0) {
                throw InputError(Core::tr("line %1 opens a quote that is never closed").arg(m_line));
            }
        } while (!atEnd() && m_text[m_at] == u'"');
        QString text = m_text.sliced(start, m_at - 1 - start).toString();
        m_line += text.count(u'\n');
        return text.replace("\"\"", "\"");
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_line = 1;
    bool m_isMarked = false;
    bool m_quotesPair = false; ///< In a marked line.
};

bool hasDigit(const QString& cell) {
    return std::any_of(cell.begin(), cell.end(), [](QChar character) { return character.isDigit(); });
}

qsizetype plausibility(const QStringList& cells) {
    qsizetype score = 0;
    for (const QString& cell : cells) {
        if (cellNumber(cell, DecimalMark::Point) || cellNumber(cell, DecimalMark::Comma)) {
            ++score;
        } else {
            score -= hasDigit(cell) ? 1 : 0;
        }
    }
    return score;
}

/// Enough to choose the separator and the decimal mark by.
constexpr qsizetype sampledCells = 4000;

} // namespace

QStringList withoutMark(const TextRow& row) {
    QStringList cells = row.cells;
    if (row.isMarked) {
        static const QRegularExpression mark(R"(^#+\s*)");
        cells.front().remove(mark);
    }
    return cells;
}

bool saysMissing(const QString& cell) {
    static const QStringList words{"NA", "N/A", "#N/A", "#NV", "<NA>", "NaN"};
    return words.contains(cell, Qt::CaseInsensitive);
}

QString columnName(const QString& cell) {
    return cell.normalized(QString::NormalizationForm_KC).simplified().toLower().replace(u' ', u'_');
}

DelimitedText::DelimitedText(QString text, const QStringList& columns) : m_text(std::move(text)) {
    chooseSeparator(columns);
    chooseDecimalMark();
}

void DelimitedText::forEachRow(const std::function<bool(TextRow&)>& visit) const {
    for (RowScanner scanner(m_text, m_separator); !scanner.atEnd();) {
        TextRow row = scanner.next();
        if (row.width > 0 && !visit(row)) {
            return;
        }
    }
}

std::optional<double> DelimitedText::number(QStringView cell) const {
    return cellNumber(cell, m_decimalMark);
}

/// Marked rows may be comments, so they count only where there are hardly any others.
QStringList DelimitedText::firstCells() const {
    QStringList cells;
    QStringList marked;
    int rows = 0;
    forEachRow([&](const TextRow& row) {
        (row.isMarked ? marked : cells) += row.cells;
        rows += row.isMarked ? 0 : 1;
        return cells.size() < sampledCells && marked.size() < 10 * sampledCells;
    });
    const auto isNumber = [](const QString& cell) { return cellNumber(cell, DecimalMark::Either).has_value(); };
    return rows > 1 || std::ranges::any_of(cells, isNumber) ? cells : cells + marked;
}

qsizetype DelimitedText::columnsNamed(const QStringList& columns) const {
    QSet<QString> names;
    qsizetype cells = 0;
    forEachRow([&](const TextRow& row) {
        for (const QString& cell : row.cells + withoutMark(row).mid(0, 1)) {
            names << columnName(cell);
        }
        cells += row.cells.size();
        return !columns.isEmpty() && cells < sampledCells;
    });
    return std::ranges::count_if(columns, [&](const QString& column) { return names.contains(columnName(column)); });
}

/// The right separator leaves the most cells that are numbers, and the fewest that are pieces of several.
void DelimitedText::chooseSeparator(const QStringList& columns) {
    QChar best = u',';
    qsizetype bestScore = std::numeric_limits<qsizetype>::min();
    for (const QChar candidate : QStringView(u"\t;,| ")) {
        if (candidate != u' ' && std::ranges::find(std::as_const(m_text), candidate, asSeparator) == m_text.cend()) {
            continue;
        }
        m_separator = candidate;
        qsizetype score = 0;
        try {
            constexpr qsizetype worthOfAColumn = 1'000'000;
            score = plausibility(firstCells()) + worthOfAColumn * columnsNamed(columns);
        } catch (const InputError&) {
            continue; // If no separator makes sense of the text, forEachRow will say why.
        }
        if (score > bestScore) {
            bestScore = score;
            best = candidate;
        }
    }
    m_separator = best;
}

/// A cell such as 1,234 reads both ways, so the cells that read only one way decide.
void DelimitedText::chooseDecimalMark() {
    bool needsPoint = false;
    bool needsComma = false;
    for (const QString& cell : firstCells()) {
        const bool withPoint = cellNumber(cell, DecimalMark::Point).has_value();
        const bool withComma = cellNumber(cell, DecimalMark::Comma).has_value();
        needsPoint = needsPoint || (withPoint && !withComma);
        needsComma = needsComma || (withComma && !withPoint);
    }
    if (needsPoint != needsComma) {
        m_decimalMark = needsPoint ? DecimalMark::Point : DecimalMark::Comma;
    }
}

bool DelimitedText::isAmbiguous(QStringView cell) const {
    // A point groups thousands only where semicolons have taken the place of commas.
    if (m_decimalMark != DecimalMark::Either || (!cell.contains(u',') && m_separator != u';')) {
        return false;
    }
    const std::optional<double> withPoint = cellNumber(cell, DecimalMark::Point);
    const std::optional<double> withComma = cellNumber(cell, DecimalMark::Comma);
    return withPoint && withComma && *withPoint != *withComma;
}

QString textCell(const QString& text, QChar separator) {
    const bool needsMark = (startsLikeFormula(text) && !parseNumber(text, DecimalMark::Point)) || isMarkedAsText(text);
    QString cell = needsMark ? u'\'' + text : text;
    // A spreadsheet may split at another separator than the one meant, which would start a cell part way through.
    static const QRegularExpression needsQuotes(R"([;\t"\n\r，；、]|^#)");
    if (cell.contains(separator) || cell.contains(needsQuotes)) {
        return u'"' + cell.replace("\"", "\"\"") + u'"';
    }
    return cell;
}

} // namespace lifebench
