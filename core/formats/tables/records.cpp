#include "core/formats/tables/records.h"

#include "core/parameters/parameter_table.h"
#include "core/support/error.h"
#include "core/support/translatable.h"

#include <QSet>

#include <cmath>

namespace lifebench {
namespace {

QString placeOf(const Record& record, qsizetype column) {
    return Core::tr("line %1, column \"%2\"").arg(record.line).arg(record.columns[column]);
}

double checkedCell(const Record& record, qsizetype column, ValueType type, double minimum, double maximum) {
    const double value = record.number(column);
    // Naming the place is slow, so it waits for a fault.
    if (value < minimum || value > maximum || (type == ValueType::Integer && value != std::floor(value))) {
        ParameterSpec{.key = {}, .label = {}, .help = {}, .type = type, .minimum = minimum, .maximum = maximum}
            .checkNumber(value, placeOf(record, column));
    }
    return value;
}

void requireFewRows(qsizetype rows, const RecordLayout& layout) {
    if (rows > layout.mostRows) {
        throw InputError(Core::tr("it has at least %1 rows, but the limit is %2").arg(rows).arg(layout.mostRows));
    }
    if (rows * layout.valuesInRow > layout.mostValues) {
        throw InputError(Core::tr("it has at least %1 rows of %2 values, but the limit is %3 values")
                             .arg(rows)
                             .arg(layout.valuesInRow)
                             .arg(layout.mostValues));
    }
}

/// Counts the lines below the header that are surely rows of data, which is far quicker than reading them.
qsizetype fewestRowsBelow(qsizetype headerLine, QStringView text) {
    const auto isContent = [](QChar character) { return character.isLetterOrNumber(); };
    QStringView header;
    qsizetype rows = 0;
    bool isInQuotes = false;
    for (qsizetype start = 0, number = 1; start < text.size(); ++number) {
        const qsizetype end = std::find(text.begin() + start, text.end(), u'\n') - text.begin();
        const QStringView line = text.sliced(start, end - start).trimmed();
        start = end + 1;
        header = number == headerLine ? line : header;
        if (number > headerLine && (isInQuotes || !line.startsWith(u'#'))) {
            rows += !isInQuotes && line != header && std::ranges::any_of(line, isContent) ? 1 : 0;
            isInQuotes = isInQuotes != (std::ranges::count(line, u'"') % 2 == 1);
        }
    }
    return rows;
}

/// Where each wanted column stands among the cells, or -1.
QList<qsizetype> locate(const QStringList& cells, const QStringList& columns) {
    QStringList names;
    std::ranges::transform(cells, std::back_inserter(names), columnName);
    QList<qsizetype> places;
    for (const QString& column : columns) {
        places << names.indexOf(columnName(column));
    }
    return places;
}

struct Header {
    TextRow row;
    QStringList names; ///< One for each cell of a row of data.
    QList<qsizetype> places;

    [[nodiscard]] qsizetype missing() const { return places.count(-1); }
};

Header asHeader(const TextRow& row, const QStringList& columns) {
    const Header plain{row, row.cells, locate(row.cells, columns)};
    const Header unmarked{row, withoutMark(row), locate(withoutMark(row), columns)};
    return unmarked.missing() < plain.missing() ? unmarked : plain;
}

/// The first row that names all columns. One that is marked may be a comment, and gives way to one that is not.
Header findHeader(const DelimitedText& text, const QStringList& columns) {
    constexpr qsizetype lastLine = 100'000; // A misspelt column must not cost a search of millions of rows.
    std::optional<Header> best;
    text.forEachRow([&](const TextRow& row) {
        if (row.cells.isEmpty()) {
            return true;
        }
        const Header header = asHeader(row, columns);
        const bool isFound = best && best->missing() == 0;
        const bool replacesComment = best && best->row.isMarked && header.missing() == best->missing();
        if (!best || header.missing() < best->missing() || replacesComment) {
            best = header;
        }
        return row.line < lastLine && (row.isMarked || (!isFound && header.missing() > 0));
    });
    if (!best || best->missing() > 0) {
        constexpr qsizetype mostListed = 50;
        QStringList found = best ? best->names.mid(0, mostListed) : QStringList();
        std::ranges::transform(found, found.begin(), excerpt);
        found.removeAll(QString());
        throw InputError(
            Core::tr("the column \"%1\" is missing; the header must name %2, but the columns found are: %3")
                .arg(columns[best ? best->places.indexOf(-1) : 0], columns.join(", "),
                     found.isEmpty() ? Core::tr("none") : found.join(", ")));
    }
    for (const qsizetype place : std::as_const(best->places)) {
        if (locate(best->names.mid(place + 1), {best->names[place]}).front() >= 0) {
            throw InputError(
                Core::tr("line %1 has the column \"%2\" twice").arg(best->row.line).arg(best->names[place]));
        }
    }
    return *best;
}

/// Whether every row of data has `extra` more cells than the header, and passes `test`.
bool allRowsDiffer(const DelimitedText& text, const Header& header, qsizetype extra,
                   const std::function<bool(const TextRow&)>& test) {
    bool all = true;
    bool any = false;
    text.forEachRow([&](const TextRow& row) {
        if (row.line > header.row.line && !row.cells.isEmpty() && !row.isMarked) {
            all = row.width == header.row.width + extra && test(row);
            any = any || row.cells.size() == header.names.size() + extra;
        }
        return all;
    });
    return all && any;
}

/// R names each row, but not the column of those names. A comment's mark may stand as a cell of its own.
void alignWithData(Header& header, const DelimitedText& text) {
    QSet<QString> seen;
    const auto hasRowName = [&](const TextRow& row) {
        const qsizetype before = seen.size();
        seen << row.cells.front();
        // Without the quotes, a decimal comma could have made the extra cell.
        return seen.size() > before && (row.isQuoted || text.separator() != u',');
    };
    qsizetype shift = 0;
    if (header.row.cells.front() == u"#" && !header.places.contains(0) &&
        allRowsDiffer(text, header, -1, [](const TextRow& /*row*/) { return true; })) {
        header.names.removeFirst();
        shift = -1;
    } else if (allRowsDiffer(text, header, 1, hasRowName)) {
        header.names.prepend(QString());
        shift = 1;
    }
    for (qsizetype& place : header.places) {
        place += shift;
    }
}

/// A label may start with `#`, but a number cannot, and a comment has a space there or no numbers.
bool isDataThoughMarked(const TextRow& row, const Header& header, const DelimitedText& text,
                        const RecordLayout& layout) {
    const qsizetype first = header.places.indexOf(0);
    const auto isValue = [&](qsizetype place) {
        const QString cell = row.cells.value(place);
        return place > 0 && (cell.isEmpty() || saysMissing(cell) || text.number(cell) ||
                             std::ranges::any_of(cell, [](QChar each) { return each.isDigit(); }) ||
                             cell.endsWith(u"inf", Qt::CaseInsensitive));
    };
    return (first < 0 || layout.labels.contains(layout.columns[first])) && row.width >= header.names.size() &&
           row.cells.size() <= header.names.size() && !row.cells.front().startsWith(u"# ") &&
           (row.cells.front() != u"#" || text.separator() != u' ') && std::ranges::any_of(header.places, isValue);
}

QString listOfLines(const QList<qsizetype>& lines) {
    constexpr qsizetype mostListed = 10;
    QStringList numbers;
    for (const qsizetype line : lines.mid(0, mostListed)) {
        numbers << QString::number(line);
    }
    return lines.size() > mostListed ? Core::tr("%1 and %2 more").arg(numbers.join(", ")).arg(lines.size() - mostListed)
                                     : numbers.join(", ");
}

} // namespace

const QString& Record::text(qsizetype column) const {
    if (cells[column].isEmpty()) {
        throw InputError(Core::tr("%1 is empty").arg(placeOf(*this, column)));
    }
    return cells[column];
}

double Record::number(qsizetype column) const {
    if (source.isAmbiguous(cells[column])) {
        throw InputError(
            Core::tr(
                "%1 is \"%2\", which could be a fraction or thousands; save the table without thousands separators, or with another number of decimals")
                .arg(placeOf(*this, column), cells[column]));
    }
    if (const std::optional<double> value = source.number(text(column))) {
        return *value;
    }
    throw InputError(
        Core::tr("%1 is \"%2\", which is not a number").arg(placeOf(*this, column), excerpt(cells[column])));
}

double Record::number(qsizetype column, double minimum, double maximum) const {
    return checkedCell(*this, column, ValueType::Real, minimum, maximum);
}

double Record::wholeNumber(qsizetype column, double minimum, double maximum) const {
    return checkedCell(*this, column, ValueType::Integer, minimum, maximum);
}

QStringList forEachRecord(const QString& text, const RecordLayout& layout,
                          const std::function<void(const Record&)>& visit) {
    const DelimitedText rows(text, layout.columns);
    Header header = findHeader(rows, layout.columns);
    requireFewRows(fewestRowsBelow(header.row.line, text), layout);
    alignWithData(header, rows);
    qsizetype count = 0;
    QList<qsizetype> comments;
    QList<qsizetype> markedData;
    rows.forEachRow([&](const TextRow& row) {
        if (row.line <= header.row.line || row.cells.isEmpty() || row.cells == header.row.cells) {
            return true;
        }
        if (row.isMarked && !isDataThoughMarked(row, header, rows, layout)) {
            comments << row.line;
            return true;
        }
        if (row.cells.size() > header.names.size()) {
            throw InputError(Core::tr("line %1 has %2 cells, but the header has %3")
                                 .arg(row.line)
                                 .arg(row.cells.size())
                                 .arg(header.names.size()));
        }
        if (row.isMarked) {
            markedData << row.line;
        }
        requireFewRows(++count, layout);
        Record record{rows, layout.columns, row.line, {}};
        for (const qsizetype place : std::as_const(header.places)) {
            record.cells << row.cells.value(place);
        }
        visit(record);
        return true;
    });
    QStringList notices;
    if (!comments.isEmpty()) {
        notices << Core::tr("These lines start with # and were left out as comments: %1.").arg(listOfLines(comments));
    }
    if (!markedData.isEmpty()) {
        notices << Core::tr("These lines start with # and were read as data: %1. A space after the # makes a comment.")
                       .arg(listOfLines(markedData));
    }
    return notices;
}

QStringList optionalColumnsIn(const QString& text, const QStringList& columns, const QStringList& optional) {
    const Header header = findHeader(DelimitedText(text, columns), columns);
    QStringList present = optional;
    present.removeIf([&](const QString& column) { return asHeader(header.row, {column}).missing() > 0; });
    return present;
}

} // namespace lifebench
