#include "core/run/history.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace lifebench {
namespace {

constexpr std::size_t blockRows = 2048;

/// An outline keeps the extremes of between half this many stretches and this many.
constexpr double mostStretches = 768;

/// A power of two, so that the stretches of a longer run are made of whole earlier ones.
double stretchFor(double steps) {
    int exponent = 0;
    std::frexp(std::max(steps / mostStretches, 1.0), &exponent);
    return std::ldexp(1.0, exponent);
}

/// Adds to `kept` the rows that hold the least or the greatest value of any column within their stretch of steps.
void keepExtremes(std::span<const double> cells, std::size_t width, double stretch, std::vector<double>& kept) {
    std::vector<std::size_t> extremes;
    for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
        const double limit = (std::floor(cells[first] / stretch) + 1) * stretch;
        extremes.assign(2 * width, first);
        for (end = first + width; end < cells.size() && cells[end] < limit; end += width) {
            for (std::size_t column = 0; column < width; ++column) {
                std::size_t& least = extremes[2 * column];
                std::size_t& greatest = extremes[2 * column + 1];
                const double value = cells[end + column];
                // A cell that was not measured gives way to the first one that was.
                const bool isFirst = std::isnan(cells[least + column]) && !std::isnan(value);
                least = isFirst || value < cells[least + column] ? end : least;
                greatest = isFirst || value > cells[greatest + column] ? end : greatest;
            }
        }
        std::sort(extremes.begin(), extremes.end());
        extremes.erase(std::unique(extremes.begin(), extremes.end()), extremes.end());
        for (const std::size_t start : extremes) {
            const std::span<const double> row = cells.subspan(start, width);
            kept.insert(kept.end(), row.begin(), row.end());
        }
    }
}

/// How many rows come no later than `step`.
std::size_t rowsUpTo(std::span<const double> cells, std::size_t width, double step) {
    std::size_t rows = 0;
    while (rows * width < cells.size() && cells[rows * width] <= step) {
        ++rows;
    }
    return rows;
}

} // namespace

History::History(const DataTable& table) : columns(table.columns) {
    append(table.cells);
}

void History::append(std::span<const double> cells) {
    const std::size_t fullTail = (blockRows + recentRows) * width();
    while (!cells.empty()) {
        const std::span<const double> fitting = cells.first(std::min(cells.size(), fullTail - m_tail.size()));
        m_tail.insert(m_tail.end(), fitting.begin(), fitting.end());
        cells = cells.subspan(fitting.size());
        if (m_tail.size() == fullTail) {
            spill();
        }
    }
}

void History::spill() {
    const std::span<const double> block = std::span(m_tail).first(blockRows * width());
    const QByteArray bytes(reinterpret_cast<const char*>(block.data()), static_cast<qsizetype>(block.size_bytes()));
    std::vector<double> known = isLong() ? *m_outlineOfBlocks : std::vector<double>();
    known.insert(known.end(), block.begin(), block.end());
    auto outline = std::make_shared<std::vector<double>>();
    keepExtremes(known, width(), stretchFor(known[known.size() - width()]), *outline);

    m_blocks.push_back({block.front(), Spilled(bytes, isLong() ? &m_blocks.back().cells : nullptr)});
    m_outlineOfBlocks = std::move(outline);
    m_tail.erase(m_tail.begin(), m_tail.begin() + std::ssize(block));
}

std::size_t History::rowCount() const {
    return columns.isEmpty() ? 0 : m_blocks.size() * blockRows + m_tail.size() / width();
}

DataTable History::recent() const {
    const std::span<const double> cells = std::span(m_tail).last(std::min(m_tail.size(), recentRows * width()));
    return {.columns = columns, .cells = {cells.begin(), cells.end()}};
}

DataTable History::outline() const {
    DataTable outline{.columns = columns, .cells = isLong() ? *m_outlineOfBlocks : std::vector<double>()};
    outline.cells.insert(outline.cells.end(), m_tail.begin(), m_tail.end());
    return outline;
}

DataTable History::outline(double firstStep, double lastStep) const {
    const double stretch = stretchFor(lastStep - firstStep);
    const bool fitsWhole = indexAt(lastStep) - indexAt(firstStep) <= 4 * blockRows;
    DataTable outline{.columns = columns, .cells = {}};
    for (std::size_t index = partAt(firstStep); index <= partAt(lastStep); ++index) {
        const std::vector<double> cells = part(index);
        const std::span<const double> wanted = std::span(cells)
                                                   .first(rowsUpTo(cells, width(), lastStep) * width())
                                                   .subspan(rowsUpTo(cells, width(), firstStep - 0.5) * width());
        keepExtremes(wanted, width(), fitsWhole ? 1 : stretch, outline.cells);
    }
    return outline;
}

DataTable History::table() const {
    DataTable table{.columns = columns, .cells = {}};
    table.cells.reserve(rowCount() * width());
    visit([&](std::span<const double> cells) { table.cells.insert(table.cells.end(), cells.begin(), cells.end()); });
    return table;
}

void History::visit(const std::function<void(std::span<const double>)>& take) const {
    for (std::size_t index = 0; index <= m_blocks.size(); ++index) {
        take(part(index));
    }
}

std::vector<double> History::sample(std::size_t index) const {
    const std::size_t number = std::min(index / blockRows, m_blocks.size());
    const std::vector<double> spilled = number < m_blocks.size() ? part(number) : std::vector<double>();
    const std::span<const double> row =
        std::span(spilled.empty() ? m_tail : spilled).subspan((index - number * blockRows) * width(), width());
    return {row.begin(), row.end()};
}

std::size_t History::indexAt(double step) const {
    const std::size_t number = partAt(step);
    const std::size_t rows =
        number < m_blocks.size() ? rowsUpTo(part(number), width(), step) : rowsUpTo(m_tail, width(), step);
    return number * blockRows + std::max<std::size_t>(rows, 1) - 1;
}

std::vector<double> History::part(std::size_t index) const {
    if (index == m_blocks.size()) {
        return m_tail;
    }
    const QByteArray bytes = m_blocks[index].cells.read();
    std::vector<double> cells(blockRows * width());
    std::memcpy(cells.data(), bytes.data(), static_cast<std::size_t>(bytes.size()));
    return cells;
}

std::size_t History::partAt(double step) const {
    if (!isLong() || step >= m_tail.front()) {
        return m_blocks.size();
    }
    const auto later = std::partition_point(m_blocks.begin() + 1, m_blocks.end(),
                                            [&](const Block& block) { return block.firstStep <= step; });
    return static_cast<std::size_t>(later - m_blocks.begin()) - 1;
}

} // namespace lifebench
