#pragma once

#include "core/lab/search/screening.h"

namespace lifebench::search {

/// A screening under way: it keeps every table that it has tried, so that they can be ranked in any way.
class RankedList final : public Search {
public:
    explicit RankedList(Screening plan) : m_plan(std::move(plan)) {}

    [[nodiscard]] std::shared_ptr<Search> copy() const override { return std::make_shared<RankedList>(*this); }
    [[nodiscard]] const Screening& plan() const override { return m_plan; }
    [[nodiscard]] std::int64_t evaluations() const override { return std::ssize(m_candidates); }
    [[nodiscard]] std::vector<Entry> entries() const override;
    [[nodiscard]] bool isSteered() const override { return m_plan.method == Method::Variations; }
    [[nodiscard]] Specimen specimenOf(std::size_t number) const override;

    /// Tries every table that it lacks, unless it has `budget` already, and then confirms the finalists.
    Progress advance(std::int64_t budget, Job& job, const OnEntry& onEntry) override;
    void record(Entry entry) override;

    /// In the order in which they finished.
    [[nodiscard]] const std::vector<Candidate>& candidates() const { return m_candidates; }
    /// Only those that need no new runs may differ.
    void setOptions(Parameters options) { m_plan.options = std::move(options); }

private:
    Screening m_plan;
    std::vector<Candidate> m_candidates;
    QHash<std::size_t, std::size_t> m_places; ///< By number.
};

} // namespace lifebench::search
