#include "core/formats/tables/data_csv.h"

#include "core/parameters/parameter_table.h"
#include "core/support/error.h"
#include "core/support/translatable.h"

#include <cmath>

namespace lifebench {
namespace {

/// Where each wanted column stands in the row, or -1.
QList<qsizetype> locate(const TextRow& row, const QStringList& columns) {
    QStringList names;
    for (const QString& cell : row.cells) {
        names << columnName(cell);
    }
    QList<qsizetype> places;
    for (const QString& column : columns) {
        places << names.indexOf(columnName(column));
    }
    for (const QString& column : columns) {
        if (!places.contains(-1) && names.count(columnName(column)) > 1) {
            throw InputError(Core::tr("line %1 has the column \"%2\" twice").arg(row.line).arg(column));
        }
    }
    return places;
}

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

/// NaN or an infinity, as scripts write them.
std::optional<double> nonFiniteNumber(const QString& cell) {
    if (cell.isEmpty() || cell.back().isDigit()) {
        return std::nullopt;
    }
    bool read = false;
    const double number = cell.toDouble(&read);
    return read && !std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Counts the lines that have a digit, which is far quicker than reading them. Titles and notes get some room.
void requireFewRows(const QString& text, qsizetype most) {
    constexpr qsizetype room = 1000;
    qsizetype rows = 0;
    bool counted = false;
    for (const QChar character : text) {
        const bool digit = character >= u'0' && character <= u'9';
        rows += digit && !counted ? 1 : 0;
        counted = character != u'\n' && (counted || digit);
    }
    if (rows > most + room) {
        throw InputError(Core::tr("it has %1 rows, but the limit is %2").arg(rows).arg(most));
    }
}

} // namespace

QByteArray dataToCsv(const DataTable& table) {
    QByteArray csv = table.columns.join(u',').toUtf8() + '\n';
    for (std::size_t index = 0; index < table.cells.size(); ++index) {
        const double cell = table.cells[index];
        csv += (table.singlePrecision ? formatNumber(static_cast<float>(cell)) : metricCell(cell)).toLatin1();
        csv += (index + 1) % table.width() == 0 ? '\n' : ',';
    }
    return csv;
}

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

void forEachRecord(const QString& text, const QStringList& columns, qsizetype mostRows,
                   const std::function<void(const Record&)>& visit) {
    requireFewRows(text, mostRows);
    const DelimitedText rows(text, columns);
    QList<qsizetype> places(columns.size(), -1); // From the row that has come closest to being the header.
    QStringList header;
    rows.forEachRow([&](const TextRow& row) {
        if (header.isEmpty()) {
            const QList<qsizetype> found = locate(row, columns);
            places = found.count(-1) < places.count(-1) ? found : places;
            header = places.contains(-1) ? QStringList() : row.cells;
        } else if (row.cells.size() > header.size()) {
            throw InputError(Core::tr("line %1 has %2 cells, but the header has %3")
                                 .arg(row.line)
                                 .arg(row.cells.size())
                                 .arg(header.size()));
        } else if (row.cells != header) {
            Record record{rows, columns, row.line, {}};
            for (const qsizetype place : std::as_const(places)) {
                record.cells << row.cells.value(place);
            }
            visit(record);
        }
        return true;
    });
    if (header.isEmpty()) {
        throw InputError(Core::tr("the column \"%1\" is missing; the header must name %2")
                             .arg(columns[places.indexOf(-1)], columns.join(", ")));
    }
}

DataTable dataFromText(const QString& text, const QStringList& columns, const QStringList& optional) {
    DataTable table{.columns = columns, .cells = {}};
    if (!optional.isEmpty()) {
        DelimitedText(text, columns).forEachRow([&](const TextRow& row) {
            const bool isHeader = !locate(row, columns).contains(-1);
            std::copy_if(optional.begin(), optional.end(), std::back_inserter(table.columns),
                         [&](const QString& column) { return isHeader && locate(row, {column}).front() >= 0; });
            return !isHeader;
        });
    }
    constexpr qsizetype largestPopulation = 2'000'000;
    forEachRecord(text, table.columns, largestPopulation, [&](const Record& record) {
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            const std::optional<double> beyond = column > 0 ? nonFiniteNumber(record.cells[column]) : std::nullopt;
            table.cells.push_back(beyond ? *beyond : record.number(column));
        }
    });
    return table;
}

} // namespace lifebench
