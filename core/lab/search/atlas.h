#pragma once

#include "core/lab/search/atlas_plan.h"

#include <map>

namespace lifebench::search {

/// A grid of the fittest tables or bodies of each kind, and the log that it follows from. Copies share their finds.
class Atlas final : public Search {
public:
    struct Standing {
        std::int64_t evaluations = 0;
        double coverage = 0;
        double qdScore = 0;
    };

    /// Throws InputError if there can be no atlas of the plan's world.
    explicit Atlas(AtlasPlan plan) : m_plan(std::move(plan)), m_qdOffset(m_plan.problem()->qdOffset()) {}

    [[nodiscard]] std::shared_ptr<Search> copy() const override { return std::make_shared<Atlas>(*this); }
    [[nodiscard]] const AtlasPlan& plan() const override { return m_plan; }
    [[nodiscard]] std::int64_t evaluations() const override { return standing().evaluations; }
    [[nodiscard]] std::vector<Entry> entries() const override { return m_log; }
    [[nodiscard]] Specimen specimenOf(std::size_t number) const override;
    [[nodiscard]] const std::vector<Entry>& log() const { return m_log; }
    /// After each entry of the log.
    [[nodiscard]] const std::vector<Standing>& course() const { return m_course; }
    [[nodiscard]] Standing standing() const { return m_course.empty() ? Standing() : m_course.back(); }
    /// The QD score adds it to each fitness, and counts what is still negative as 0.
    [[nodiscard]] double qdOffset() const { return m_qdOffset; }
    /// By column and then by row.
    [[nodiscard]] std::vector<ElitePtr> finds() const;
    /// Null if the cell is empty.
    [[nodiscard]] ElitePtr at(QPoint cell) const;
    [[nodiscard]] const std::optional<QRect>& aim() const { return m_aim; }
    /// Whether the user has aimed it or added to it, which its control knows nothing of.
    [[nodiscard]] bool isSteered() const override;

    /// Breeds and scores the next batch, as far as the budget allows. Empty if it was interrupted.
    [[nodiscard]] std::optional<Entry> nextBatch(std::int64_t budget, const Interrupt& interrupt) const;
    /// Scores and confirms a genome from outside. Throws InputError if it does not fit. Null if it was interrupted.
    [[nodiscard]] ElitePtr judge(const QJsonValue& genome, const Interrupt& interrupt) const;
    /// What logs a genome that was judged, whether or not it takes a cell.
    [[nodiscard]] Entry entryFor(const ElitePtr& judged) const;

    /// Bodies or tables that compete before the first batch. Those that its log begins with already are passed over.
    void startFrom(QJsonArray genomes) { m_founders = std::move(genomes); }

    Progress advance(std::int64_t budget, Job& job, const OnEntry& onEntry) override;
    void record(Entry entry) override;

private:
    using Cells = std::map<std::pair<int, int>, ElitePtr>;
    [[nodiscard]] std::unique_ptr<Exploration> exploration(const Cells& cells) const;

    [[nodiscard]] bool endsInPart() const { return !m_log.empty() && m_log.back().kind == Entry::Kind::PartOfBatch; }

    AtlasPlan m_plan;
    double m_qdOffset;
    std::vector<Entry> m_log;
    std::vector<Standing> m_course;
    Cells m_cells;
    Cells m_beforePart;
    std::optional<QRect> m_aim;
    QJsonArray m_founders;
};

} // namespace lifebench::search
