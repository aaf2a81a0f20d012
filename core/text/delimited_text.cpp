#include "core/text/delimited_text.h"

#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QRegularExpression>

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

/// Walks through the text a row at a time. A space as separator means any run of blanks.
class RowScanner {
public:
    RowScanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }

    TextRow next() {
        TextRow row{m_line, {}};
        skipBlanks();
        // A spreadsheet's errors, such as #N/A and #DIV/0!, start with the same mark.
        static const QRegularExpression errorCell(R"(^#(N/?[AV]\b|[A-Z/0]+[!?]|#{3,}[,;\t]))");
        const bool comment =
            !atEnd() && m_text[m_at] == u'#' && !errorCell.match(m_text.mid(m_at, 24).toString()).hasMatch();
        while (comment && !atLineEnd()) {
            ++m_at;
        }
        while (!atLineEnd()) {
            row.cells << cell();
            m_at += atLineEnd() ? 0 : 1;
            skipBlanks();
            if (row.cells.size() > maxCellsInRow) {
                throw InputError(Core::tr("line %1 has more than %2 cells").arg(row.line).arg(maxCellsInRow));
            }
        }
        ++m_at;
        ++m_line;
        while (!row.cells.isEmpty() && row.cells.back().isEmpty()) {
            row.cells.removeLast();
        }
        return row;
    }

private:
    [[nodiscard]] bool atLineEnd() const { return atEnd() || m_text[m_at] == u'\n'; }
    [[nodiscard]] bool atSeparator() const {
        return m_separator == u' ' ? m_text[m_at].isSpace() : m_text[m_at] == m_separator;
    }

    void skipBlanks() {
        while (!atLineEnd() && m_text[m_at].isSpace() && (m_separator == u' ' || !atSeparator())) {
            ++m_at;
        }
    }

    QString cell() {
        const QString quotedPart = m_text[m_at] == u'"' ? quoted() : QString();
        const qsizetype start = m_at;
        while (!atLineEnd() && !atSeparator()) {
            ++m_at;
        }
        QString text = (quotedPart + m_text.sliced(start, m_at - start).toString()).trimmed();
        // A leading apostrophe is how spreadsheets mark a cell as text.
        const bool marked = text.startsWith(u'\'') && (!text.endsWith(u'\'') || startsLikeFormula(text.mid(1)));
        return marked ? text.mid(1) : text;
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
};

bool hasDigit(const QString& cell) {
    return std::any_of(cell.begin(), cell.end(), [](QChar character) { return character.isDigit(); });
}

qsizetype plausibility(const QStringList& cells, const QStringList& columns) {
    constexpr qsizetype worthOfAColumn = 1'000'000;
    qsizetype score = 0;
    QStringList words;
    for (const QString& cell : cells) {
        if (parseNumber(cell, DecimalMark::Point) || parseNumber(cell, DecimalMark::Comma)) {
            ++score;
        } else {
            score -= hasDigit(cell) ? 1 : 0;
            words << columnName(cell);
        }
    }
    return score + worthOfAColumn * std::count_if(columns.begin(), columns.end(), [&](const QString& column) {
                       return words.contains(columnName(column));
                   });
}

} // namespace

QString columnName(const QString& cell) {
    return cell.normalized(QString::NormalizationForm_KC).simplified().toLower().replace(u' ', u'_');
}

DelimitedText::DelimitedText(QString text, const QStringList& columns) : m_text(std::move(text)) {
    // Chinese and Japanese keyboards type these in place of the ASCII separators.
    m_text.replace(u'，', u',').replace(u'；', u';').replace(u'、', u',');
    chooseSeparator(columns);
    chooseDecimalMark();
}

void DelimitedText::forEachRow(const std::function<bool(TextRow&)>& visit) const {
    for (RowScanner scanner(m_text, m_separator); !scanner.atEnd();) {
        TextRow row = scanner.next();
        if (!row.cells.isEmpty() && !visit(row)) {
            return;
        }
    }
}

QStringList DelimitedText::firstCells() const {
    constexpr qsizetype enough = 4000;
    QStringList cells;
    forEachRow([&](const TextRow& row) {
        cells += row.cells;
        return cells.size() < enough;
    });
    return cells;
}

/// The right separator leaves the most cells that are numbers, and the fewest that are pieces of several.
void DelimitedText::chooseSeparator(const QStringList& columns) {
    QChar best = u',';
    qsizetype bestScore = std::numeric_limits<qsizetype>::min();
    for (const QChar candidate : QStringView(u"\t;,| ")) {
        if (candidate != u' ' && !m_text.contains(candidate)) {
            continue;
        }
        m_separator = candidate;
        qsizetype score = 0;
        try {
            score = plausibility(firstCells(), columns);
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
        const bool withPoint = parseNumber(cell, DecimalMark::Point).has_value();
        const bool withComma = parseNumber(cell, DecimalMark::Comma).has_value();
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
    const std::optional<double> withPoint = parseNumber(cell, DecimalMark::Point);
    const std::optional<double> withComma = parseNumber(cell, DecimalMark::Comma);
    return withPoint && withComma && *withPoint != *withComma;
}

QString textCell(const QString& text, QChar separator) {
    QString cell = startsLikeFormula(text) && !parseNumber(text, DecimalMark::Point) ? u'\'' + text : text;
    // A spreadsheet may split at another separator than the one meant, which would start a cell part way through.
    static const QRegularExpression needsQuotes(R"([;\t"\n\r]|^#)");
    if (cell.contains(separator) || cell.contains(needsQuotes)) {
        return u'"' + cell.replace("\"", "\"\"") + u'"';
    }
    return cell;
}

} // namespace lifebench
