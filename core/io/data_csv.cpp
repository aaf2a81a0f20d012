#include "core/io/data_csv.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/delimited_text.h"

namespace lifebench {
namespace {

/// Where each wanted column stands in the row, or -1.
QList<qsizetype> locate(const TextRow& row, const QStringList& columns) {
    QStringList names;
    for (const QString& cell : row.cells) {
        names << cell.normalized(QString::NormalizationForm_KC).toLower();
    }
    QList<qsizetype> places;
    for (const QString& column : columns) {
        places << names.indexOf(column);
    }
    for (const QString& column : columns) {
        if (!places.contains(-1) && names.count(column) > 1) {
            throw InputError(Core::tr("line %1 has the column \"%2\" twice").arg(row.line).arg(column));
        }
    }
    return places;
}

void appendRow(DataTable& table, const DelimitedText& text, const TextRow& row, const QList<qsizetype>& places) {
    for (qsizetype column = 0; column < places.size(); ++column) {
        const QString cell = row.cells.value(places[column]);
        const std::optional<double> number = text.number(cell);
        if (!number) {
            const QString place = Core::tr("line %1, column \"%2\"").arg(row.line).arg(table.columns[column]);
            throw InputError(cell.isEmpty()
                                 ? Core::tr("%1 is empty").arg(place)
                                 : Core::tr("%1 is \"%2\", which is not a number").arg(place, excerpt(cell)));
        }
        table.cells.push_back(*number);
    }
}

} // namespace

QByteArray dataToCsv(const DataTable& table) {
    QByteArray csv = table.columns.join(u',').toUtf8() + '\n';
    for (std::size_t index = 0; index < table.cells.size(); ++index) {
        const double cell = table.cells[index];
        csv += (table.singlePrecision ? formatNumber(static_cast<float>(cell)) : formatNumber(cell)).toLatin1();
        csv += (index + 1) % table.width() == 0 ? '\n' : ',';
    }
    return csv;
}

DataTable dataFromText(const QString& text, const QStringList& columns) {
    const DelimitedText rows(text);
    DataTable table{.columns = columns, .cells = {}};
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
            appendRow(table, rows, row, places);
        }
        return true;
    });
    if (header.isEmpty()) {
        throw InputError(Core::tr("the column \"%1\" is missing; the header must name %2")
                             .arg(columns[places.indexOf(-1)], columns.join(", ")));
    }
    return table;
}

} // namespace lifebench
