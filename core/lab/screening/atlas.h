#pragma once

#include "core/lab/screening/atlas_plan.h"

#include <map>

namespace lifebench::screening {

/// A grid of the fittest tables or bodies of each kind, and the log that it follows from. Copies share their finds.
class Atlas {
public:
    using FindPtr = std::shared_ptr<const Find>;

    struct Entry {
        enum class Kind : std::uint8_t {
            Batch,
            PartOfBatch, ///< The budget cut it short. The next batch takes its place, so extending changes nothing.
            Added,       ///< The user's own.
            Aimed
        };

        Kind kind = Kind::Batch;
        std::int64_t evaluations = 0; ///< In all, after it.
        std::vector<FindPtr> finds{}; ///< Those that took a cell.
        std::optional<QRect> aim{};
    };

    struct Standing {
        std::int64_t evaluations = 0;
        double coverage = 0;
        double qdScore = 0;
    };

    explicit Atlas(AtlasPlan plan) : m_plan(std::move(plan)) {}

    [[nodiscard]] const AtlasPlan& plan() const { return m_plan; }
    [[nodiscard]] const std::vector<Entry>& log() const { return m_log; }
    /// After each entry of the log.
    [[nodiscard]] const std::vector<Standing>& course() const { return m_course; }
    [[nodiscard]] Standing standing() const { return m_course.empty() ? Standing() : m_course.back(); }
    /// By column and then by row.
    [[nodiscard]] std::vector<FindPtr> finds() const;
    /// Null if the cell is empty.
    [[nodiscard]] FindPtr at(QPoint cell) const;
    [[nodiscard]] const std::optional<QRect>& aim() const { return m_aim; }
    /// Whether the user has aimed it or added to it, which its control knows nothing of.
    [[nodiscard]] bool isSteered() const;

    /// Breeds and scores the next batch, as far as the budget allows. Empty if it was interrupted.
    [[nodiscard]] std::optional<Entry> nextBatch(std::int64_t budget, const Interrupt& interrupt) const;
    /// Scores and confirms a genome from outside. Throws InputError if it does not fit. Null if it was interrupted.
    [[nodiscard]] FindPtr judge(const QJsonValue& genome, const Interrupt& interrupt) const;
    /// What logs a genome that was judged, whether or not it takes a cell.
    [[nodiscard]] Entry entryFor(const FindPtr& judged) const;

    void record(Entry entry);

private:
    using Cells = std::map<std::pair<int, int>, FindPtr>;
    class Exploration;

    [[nodiscard]] bool endsInPart() const { return !m_log.empty() && m_log.back().kind == Entry::Kind::PartOfBatch; }

    AtlasPlan m_plan;
    std::vector<Entry> m_log;
    std::vector<Standing> m_course;
    Cells m_cells;
    Cells m_beforePart;
    std::optional<QRect> m_aim;
};

} // namespace lifebench::screening
