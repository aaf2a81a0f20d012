#pragma once

#include "core/support/data_table.h"
#include "core/support/spilled.h"

#include <functional>

namespace lifebench {

/// The samples of a run's metrics, by rising step, which is the first column. None is ever dropped, but all except
/// the latest wait on disk, so that memory and the cost of a copy stay the same however long the run.
class History {
public:
    static constexpr std::size_t recentRows = 256;

    History() = default;
    explicit History(const DataTable& table);

    /// Adds whole rows.
    void append(std::span<const double> cells);

    [[nodiscard]] std::size_t rowCount() const;

    /// The last recentRows samples, or all if there are fewer. It never touches the disk.
    [[nodiscard]] DataTable recent() const;

    /// For charts: a bounded choice of samples that has every peak and trough. It never touches the disk.
    [[nodiscard]] DataTable outline() const;

    /// Whether the outline may lack samples.
    [[nodiscard]] bool isLong() const { return !m_blocks.empty(); }

    // These may read the disk, and throw Error if that fails.

    /// The same kind of choice, as fine as these steps allow.
    [[nodiscard]] DataTable outline(double firstStep, double lastStep) const;

    [[nodiscard]] DataTable table() const;

    /// Hands over all cells, a few whole rows at a time.
    void visit(const std::function<void(std::span<const double> cells)>& take) const;

    [[nodiscard]] std::vector<double> sample(std::size_t index) const;

    /// The index of the last sample that is not later than `step`, or else 0.
    [[nodiscard]] std::size_t indexAt(double step) const;

    bool operator==(const History& other) const { return table() == other.table(); }

    QStringList columns;

private:
    struct Block {
        double firstStep;
        Spilled cells;
    };

    [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(columns.size()); }

    /// The cells of a block; the one after the last is the tail.
    [[nodiscard]] std::vector<double> part(std::size_t index) const;
    [[nodiscard]] std::size_t partAt(double step) const;
    void spill();

    std::vector<Block> m_blocks;
    std::shared_ptr<const std::vector<double>> m_outlineOfBlocks;
    std::vector<double> m_tail;
};

} // namespace lifebench
