#include "core/formats/tables/data_csv.h"

#include "core/formats/tables/records.h"

#include <cmath>

namespace lifebench {
namespace {

/// NaN or an infinity, as scripts write them.
std::optional<double> nonFiniteNumber(const QString& cell) {
    if (cell.isEmpty() || cell.back().isDigit()) {
        return std::nullopt;
    }
    bool read = false;
    const double number = cell.toDouble(&read);
    return read && !std::isfinite(number) ? std::optional(number) : std::nullopt;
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

DataTable dataFromText(const QString& text, const QStringList& columns, const QStringList& optional,
                       QStringList* notices) {
    DataTable table{.columns = columns + optionalColumnsIn(text, columns, optional), .cells = {}};
    constexpr qsizetype largestPopulation = 2'000'000;
    const QStringList remarks = forEachRecord(text, {table.columns, largestPopulation}, [&](const Record& record) {
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            const std::optional<double> beyond = column > 0 ? nonFiniteNumber(record.cells[column]) : std::nullopt;
            table.cells.push_back(beyond ? *beyond : record.number(column));
        }
    });
    if (notices != nullptr) {
        *notices += remarks;
    }
    return table;
}

} // namespace lifebench
