#include "core/lab/search/ranked_list.h"

#include "core/lab/search/finalists.h"
#include "core/lab/search/keys.h"

namespace lifebench::search {

std::vector<Search::Entry> RankedList::entries() const {
    std::vector<Entry> all(m_candidates.size(), {Entry::Kind::Tried});
    for (std::size_t place = 0; place < all.size(); ++place) {
        all[place].candidate = m_candidates[place];
    }
    return all;
}

Specimen RankedList::specimenOf(std::size_t number) const {
    Specimen specimen{.preset = m_plan.presetOf(number), .steps = m_plan.steps()};
    if (m_places.contains(number)) {
        specimen.preset.name = m_plan.nameOf(m_candidates[m_places[number]]);
    }
    return specimen;
}

void RankedList::record(Entry entry) {
    const Candidate& candidate = entry.candidate.value();
    if (!m_places.contains(candidate.number)) {
        m_places[candidate.number] = m_candidates.size();
        m_candidates.emplace_back();
    }
    m_candidates[m_places[candidate.number]] = candidate;
}

Search::Progress RankedList::advance(std::int64_t budget, Job& job, const OnEntry& onEntry) {
    m_plan.requirePresentEngine();
    const auto keep = [&](const Candidate& candidate) {
        const Entry entry{.kind = Entry::Kind::Tried, .candidate = candidate};
        onEntry(entry);
        record(entry);
    };
    const double ofTries = evaluations() < budget ? 1.0 / (m_plan.confirms() ? 3 : 1) : 0;
    if (ofTries > 0) {
        const double allSteps =
            static_cast<double>(m_plan.size() - m_candidates.size()) * static_cast<double>(m_plan.steps());
        std::atomic<Step> steps = 0;
        const auto countStep = [&] { job.report(ofTries * static_cast<double>(++steps), allSteps); };
        if (!batchOf(m_plan, countStep, m_candidates).run(job.interrupt(), keep)) {
            return Progress::Interrupted;
        }
    }
    std::vector<Candidate> finalists = m_candidates;
    const bool isWhole = confirmFinalists(m_plan, finalists, job.interrupt(), [&](const Candidate& finalist) {
        const double gain = finalist.lasts == true ? (1 - ofTries) / m_plan.options.real(keys::keep) : 0;
        job.report(std::min(0.99, job.share() + gain), 1.0);
        keep(finalist);
    });
    job.report(1, 1);
    return isWhole ? Progress::Done : Progress::Interrupted;
}

} // namespace lifebench::search
