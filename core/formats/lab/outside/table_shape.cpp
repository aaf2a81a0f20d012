#include "core/formats/lab/outside/table_shape.h"

#include "core/text/delimited_text.h"

#include <QRegularExpression>
#include <QSet>

namespace lifebench {
namespace {

std::vector<TextRow> firstRowsOf(const DelimitedText& text) {
    constexpr std::size_t enough = 2000;
    std::vector<TextRow> rows;
    text.forEachRow([&](const TextRow& row) {
        if (!row.cells.isEmpty()) {
            rows.push_back(row);
        }
        return rows.size() < enough;
    });
    return rows;
}

} // namespace

TableShape shapeOfTable(const QString& text) {
    const DelimitedText table(withLinesUnquoted(text));
    const std::vector<TextRow> rows = firstRowsOf(table);
    const auto isValue = [&](const QString& cell) {
        return table.number(cell) || infinityIn(cell) || saysMissing(cell);
    };
    // The header is the last row that is about as wide as the data, before any such row has a number.
    const TextRow* header = nullptr;
    for (const TextRow& row : rows) {
        const bool isWide = row.width + 1 >= rows.back().width && row.width > 1;
        if (isWide && header != nullptr && !row.isMarked && std::ranges::any_of(row.cells, isValue)) {
            break;
        }
        header = isWide ? &row : header;
    }
    if (header == nullptr || header == &rows.back()) {
        return {};
    }
    const std::span data(header + 1, &rows.back() + 1);
    QStringList names = header->isMarked ? withoutMark(*header) : header->cells;
    if (data.front().cells.size() == names.size() + 1) {
        names.prepend(QString());
    }
    constexpr qsizetype mostShown = 20;
    TableShape shape{.columns = {}, .rowCount = std::ssize(data)};
    for (qsizetype column = 0; column < names.size(); ++column) {
        QStringList cells;
        bool holdsNumbers = true;
        for (const TextRow& row : data) {
            const QString cell = row.isMarked ? QString() : row.cells.value(column);
            cells << cell;
            holdsNumbers = holdsNumbers && (cell.isEmpty() || isValue(cell));
        }
        if (!names[column].isEmpty()) {
            shape.columns.push_back(
                {names[column], holdsNumbers, QSet(cells.cbegin(), cells.cend()).size(), cells.mid(0, mostShown)});
        } else if (column == 0) {
            shape.namesRows = !holdsNumbers;
        }
    }
    return shape;
}

std::optional<double> infinityIn(const QString& cell) {
    const QString word = cell.toUpper().replace(u'−', u'-');
    const bool isSigned = word.startsWith(u'-') || word.startsWith(u'+');
    if (!QStringList{"INF", "INFINITY", "∞"}.contains(word.mid(isSigned ? 1 : 0))) {
        return std::nullopt;
    }
    return (word.startsWith(u'-') ? -1 : 1) * std::numeric_limits<double>::infinity();
}

QString withLinesUnquoted(const QString& text) {
    if (!text.contains(u'"')) {
        return text;
    }
    static const QRegularExpression oneCell(R"x(^(?:"((?:[^"]|"")*+)"|[^",;\t]*)$)x");
    QString lines;
    for (const QStringView line : QStringTokenizer(text, u'\n')) {
        const QRegularExpressionMatch match = oneCell.match(line.toString());
        if (!match.hasMatch()) {
            return text;
        }
        lines += (line.startsWith(u'"') ? match.captured(1).replace("\"\"", "\"") : line.toString()) + u'\n';
    }
    return lines;
}

} // namespace lifebench
