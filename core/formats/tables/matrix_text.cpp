#include "core/formats/tables/matrix_text.h"

#include "core/formats/tables/matrix_finder.h"
#include "core/formats/tables/matrix_json.h"
#include "core/support/error.h"
#include "core/support/translatable.h"
#include "core/text/delimited_text.h"
#include "core/text/json_text.h"

#include <QRegularExpression>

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

} // namespace

TextMatrix matrixFromText(const QString& text, std::optional<std::pair<double, double>> range) {
    if (text.size() > maxMatrixCharacters) {
        throw InputError(Core::tr("it is too long to be a rule table: over %1 characters").arg(maxMatrixCharacters));
    }
    static const QRegularExpression jsonObject(R"(\A\s*\{\s*")");
    if (text.contains(jsonObject)) {
        if (const std::optional<TextMatrix> matrix = matrixInJson(parseJsonObject(text))) {
            return *matrix;
        }
        throw InputError(Core::tr("it holds no table of numbers"));
    }
    return findMatrix(withoutBrackets(text), std::move(range));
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
