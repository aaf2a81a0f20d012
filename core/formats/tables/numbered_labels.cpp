#include "core/formats/tables/numbered_labels.h"

#include "core/formats/tables/matrix_rows.h"
#include "core/support/error.h"
#include "core/support/translatable.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

namespace lifebench {
namespace {

/// Empty unless all cells are numbers, and no two alike.
std::set<double> distinctNumbers(const DelimitedText& text, const QStringList& cells) {
    std::set<double> numbers;
    for (const QString& cell : cells) {
        if (const std::optional<double> number = text.number(cell);
            !number || !std::isfinite(*number) || !numbers.insert(*number).second) {
            return {};
        }
    }
    return numbers;
}

/// The numbers that end a row, and the rows that they would head.
struct Heading {
    qsizetype first = 0; ///< The column of the first of them.
    QStringList across{};
    std::span<TextRow> below{};

    /// R's header lacks the cell over the labels of the rows.
    [[nodiscard]] qsizetype labelColumn() const { return std::max<qsizetype>(first - 1, 0); }

    [[nodiscard]] QStringList column(qsizetype start, qsizetype slope) const {
        QStringList cells;
        for (const TextRow& row : below) {
            cells << row.cells.value(start + slope * cells.size());
        }
        return cells;
    }
};

bool labelsRowsToo(const DelimitedText& text, const TextRow& top, const Heading& heading) {
    const qsizetype corner = heading.labelColumn();
    const QStringList down = heading.column(corner, 0);
    const auto hasRoom = [&](const TextRow& row) {
        return row.width > corner + down.size() && row.cells.first(corner).join(QString()).isEmpty();
    };
    const std::set<double> numbers = distinctNumbers(text, down);
    if (numbers.empty() || !std::ranges::all_of(heading.below, hasRoom) ||
        (heading.first == 0 && top.width > down.size())) {
        return false;
    }
    const bool match = numbers == distinctNumbers(text, heading.across);
    if (!areSerialNumbers(text, down) || !areSerialNumbers(text, heading.across)) {
        return match && top.isQuoted && std::ranges::all_of(heading.below, &TextRow::isQuoted);
    }
    if (heading.first == 0 || top.isQuoted || !top.cells[corner].isEmpty()) {
        return match || top.isQuoted || isIndexIn(text, heading.across);
    }
    // People leave a diagonal blank, and then the corner is one of its cells.
    const bool isBlankDiagonal = heading.column(corner + 1, 1).join(QString()).isEmpty();
    if (match && (!isBlankDiagonal || (isIndexIn(text, down) && isIndexIn(text, heading.across)))) {
        return true;
    }
    if (match && *numbers.rbegin() <= 1) {
        return false;
    }
    throw InputError(
        Core::tr(
            "line %1 and the first column may be labels or rules; if they are rules, write 0 in the corner, and otherwise give the rows and the columns the same words as labels")
            .arg(top.line));
}

} // namespace

bool areSerialNumbers(const DelimitedText& text, const QStringList& cells) {
    const std::set<double> numbers = distinctNumbers(text, cells);
    return !numbers.empty() &&
           std::ranges::all_of(numbers, [](double number) { return number >= 0 && number == std::floor(number); });
}

QList<TextRow> withNumberedLabelsMarked(const DelimitedText& text, QList<TextRow> rows) {
    const auto isNumber = [&](const QString& cell) { return text.number(cell).has_value(); };
    const auto hasNumbers = [&](const TextRow& row) { return std::ranges::count_if(row.cells, isNumber) > 1; };
    const auto top = std::find_if(rows.begin(), rows.end(), hasNumbers);
    if (top == rows.end()) {
        return rows;
    }
    Heading heading{top->cells.rend() - std::find_if_not(top->cells.rbegin(), top->cells.rend(), isNumber)};
    heading.across = top->cells.mid(heading.first);
    const auto isRuled = [](const TextRow& row) { return row.cells.isEmpty() || row.cells.back().contains("--"); };
    const auto begin = std::find_if_not(top + 1, rows.end(), isRuled);
    const auto end = std::find_if(
        begin, rows.end(), [&](const TextRow& row) { return !isNumber(row.cells.value(heading.labelColumn())); });
    heading.below = std::span(rows.data() + (begin - rows.begin()), static_cast<std::size_t>(end - begin));
    if (heading.across.size() < 2 || end - begin != heading.across.size() || std::any_of(end, rows.end(), hasNumbers) ||
        std::ranges::any_of(top->cells.first(heading.first),
                            [&](const QString& cell) { return isNumber(cell) || isDamagedNumber(cell); }) ||
        !labelsRowsToo(text, *top, heading)) {
        return rows;
    }
    const auto mark = [&](QString& cell) { cell = labelMark + formatNumber(text.number(cell).value_or(0)); };
    std::for_each(top->cells.begin() + heading.first, top->cells.end(), mark);
    for (TextRow& row : heading.below) {
        mark(row.cells[heading.labelColumn()]);
    }
    return rows;
}

} // namespace lifebench
