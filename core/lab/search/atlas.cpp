#include "core/lab/search/atlas.h"

#include "core/evolution/engine.h"
#include "core/lab/search/keys.h"

namespace lifebench::search {

std::unique_ptr<Exploration> Atlas::exploration(const Cells& cells) const {
    return m_plan.subject().explore(m_plan, [this, &cells](const Elite& find) {
        const QPoint cell = m_plan.cellOf(find);
        const auto holder = cells.find({cell.x(), cell.y()});
        return holder != cells.end() ? holder->second->score : evolution::unfit;
    });
}

Specimen Atlas::specimenOf(std::size_t number) const {
    const std::vector<ElitePtr> all = finds();
    return m_plan.specimenOf(**std::ranges::find(all, static_cast<std::int64_t>(number), &Elite::id));
}

Search::Progress Atlas::advance(std::int64_t budget, Job& job, const OnEntry& onEntry) {
    if (evaluations() >= budget) {
        return Progress::Done;
    }
    std::optional<Entry> entry;
    if (evaluations() >= m_founders.size() ||
        std::ranges::count(m_log, Entry::Kind::Added, &Entry::kind) < std::ssize(m_log)) {
        entry = nextBatch(budget, job.interrupt());
    } else if (const ElitePtr judged = judge(m_founders.at(evaluations()), job.interrupt())) {
        entry = entryFor(judged);
    }
    if (!entry) {
        return Progress::Interrupted;
    }
    onEntry(*entry);
    record(*entry);
    job.report(evaluations(), budget);
    return Progress::UnderWay;
}

std::vector<Atlas::ElitePtr> Atlas::finds() const {
    std::vector<ElitePtr> finds;
    finds.reserve(m_cells.size());
    for (const auto& cell : m_cells) {
        finds.push_back(cell.second);
    }
    return finds;
}

Atlas::ElitePtr Atlas::at(QPoint cell) const {
    const auto holder = m_cells.find({cell.x(), cell.y()});
    return holder != m_cells.end() ? holder->second : nullptr;
}

bool Atlas::isSteered() const {
    return std::ranges::any_of(m_log, [](const Entry& entry) { return entry.kind == Entry::Kind::Added || entry.aim; });
}

std::optional<Atlas::Entry> Atlas::nextBatch(std::int64_t budget, const Interrupt& interrupt) const {
    const Cells& cells = endsInPart() ? m_beforePart : m_cells;
    const std::size_t settled = m_log.size() - (endsInPart() ? 1 : 0);
    const std::int64_t before = settled > 0 ? m_log[settled - 1].evaluations : 0;
    evolution::Population<Elite> population;
    // Ids and generations name random streams, so the count of evaluations serves for both.
    population.generation = population.nextId = population.evaluations = before;
    population.budget = budget;
    for (const auto& cell : cells) {
        population.ranked.push_back(cell.second);
    }
    std::ranges::stable_sort(population.ranked, std::greater(), &Elite::score);

    const std::unique_ptr<Exploration> problem = exploration(cells);
    evolution::MapElites algorithm({m_plan.size(), m_plan.subject().batch, !m_plan.isControl(), m_aim,
                                    m_plan.options.integer(keys::tournamentSize)},
                                   problem->crossoverRate());
    if (!evolution::Engine<Elite>(*problem, algorithm, m_plan.world.seed).advance(population, interrupt)) {
        return std::nullopt;
    }
    std::erase_if(population.ranked, [&](const ElitePtr& find) { return find->id < before; });
    const bool isWhole = std::cmp_equal(population.evaluations - before, m_plan.subject().batch);
    return Entry{isWhole ? Entry::Kind::Batch : Entry::Kind::PartOfBatch, population.evaluations, population.ranked};
}

Atlas::ElitePtr Atlas::judge(const QJsonValue& genome, const Interrupt& interrupt) const {
    const std::unique_ptr<Exploration> problem = exploration(m_cells);
    problem->checkGenome(genome);
    const auto find = std::make_shared<Elite>();
    find->id = standing().evaluations;
    find->genome = genome;
    return problem->score({find.get(), 1}, {}, interrupt) ? find : nullptr;
}

Atlas::Entry Atlas::entryFor(const ElitePtr& judged) const {
    const ElitePtr holder = at(m_plan.cellOf(*judged));
    const bool wins = judged->score > (holder ? holder->score : evolution::unfit);
    return {Entry::Kind::Added, standing().evaluations + 1, wins ? std::vector{judged} : std::vector<ElitePtr>()};
}

void Atlas::record(Entry entry) {
    const bool isBred = entry.kind == Entry::Kind::Batch || entry.kind == Entry::Kind::PartOfBatch;
    if (isBred && endsInPart()) {
        m_cells = std::move(m_beforePart);
        m_log.pop_back();
        m_course.pop_back();
    }
    m_beforePart = entry.kind == Entry::Kind::PartOfBatch ? m_cells : Cells();
    m_aim = entry.kind == Entry::Kind::Aimed ? entry.aim : m_aim;
    for (const ElitePtr& find : entry.finds) {
        const QPoint cell = m_plan.cellOf(*find);
        m_cells[{cell.x(), cell.y()}] = find;
    }
    double qdScore = 0;
    for (const auto& cell : m_cells) {
        qdScore += std::max(0.0, cell.second->score + m_qdOffset);
    }
    const QSize size = m_plan.size();
    m_course.push_back(
        {entry.evaluations, static_cast<double>(m_cells.size()) / (size.width() * size.height()), qdScore});
    m_log.push_back(std::move(entry));
}

} // namespace lifebench::search
