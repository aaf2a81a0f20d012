#include "ui/charts/figure/history_view.h"

namespace lifebench {
namespace {

/// The steps of the nearest samples outside a range of some column that never falls.
Range stepsAround(const DataTable& samples, std::size_t column, Range range) {
    Range steps{0, 0};
    for (std::size_t index = 0; index < samples.rowCount(); ++index) {
        const std::span<const double> row = samples.row(index);
        steps = {row[column] < range.low ? row.front() : steps.low, row.front()};
        if (row[column] > range.high) {
            break;
        }
    }
    return steps;
}

/// `coarse`, with `fine` in place of the samples that it spans.
DataTable spliced(const DataTable& coarse, const DataTable& fine) {
    DataTable joined{.columns = coarse.columns, .cells = {}};
    const auto addRowsIf = [&](const auto& wanted) {
        for (std::size_t index = 0; index < coarse.rowCount(); ++index) {
            if (const std::span<const double> row = coarse.row(index); wanted(row.front())) {
                joined.cells.insert(joined.cells.end(), row.begin(), row.end());
            }
        }
    };
    addRowsIf([&](double step) { return step < fine.cells.front(); });
    joined.cells.insert(joined.cells.end(), fine.cells.begin(), fine.cells.end());
    addRowsIf([&](double step) { return step > fine.row(fine.rowCount() - 1).front(); });
    return joined;
}

} // namespace

DataTable HistoryView::samples(const History& history, std::optional<Range> zoom, qsizetype axis) {
    DataTable outline = history.outline();
    if (!zoom || !history.isLong()) {
        return outline;
    }
    if (zoom != m_fetchedZoom) {
        m_fetchedZoom = zoom;
        const Range steps = stepsAround(outline, static_cast<std::size_t>(axis), *zoom);
        m_fetching.follow([history, steps](Job& /*job*/) { return history.outline(steps.low, steps.high); },
                          [this](DataTable fine) {
                              m_fine = std::move(fine);
                              Q_EMIT refined();
                          });
    }
    return m_fine.cells.empty() ? outline : spliced(outline, m_fine);
}

void HistoryView::clear() {
    m_fetching.cancel();
    m_fetchedZoom.reset();
    m_fine = {};
}

} // namespace lifebench
