#include "core/lab/screening/atlas.h"

#include "core/evolution/engine/engine.h"

namespace lifebench::screening {

/// The subject as a problem for the engine.
class Atlas::Exploration final : public evolution::Problem<Find> {
public:
    Exploration(const AtlasPlan& plan, const Cells& cells) : m_plan(plan), m_cells(cells) {}

    [[nodiscard]] Find founder(Random& random) const override {
        Find find;
        find.genome = m_plan.subject().randomGenome(m_plan.world, random);
        return find;
    }

    [[nodiscard]] Find child(const Find& first, const Find* second, Random& random) const override {
        Find find;
        find.genome = m_plan.subject().child(m_plan.world, first, second, random);
        return find;
    }

    /// Only one that would take a cell is confirmed. If it fails, the next in line is.
    bool score(std::span<Find> finds, const Interrupt& interrupt) const override {
        if (!m_plan.subject().score(m_plan.world, m_plan.options, finds, interrupt)) {
            return false;
        }
        std::vector<Find*> confirmed;
        for (std::vector<Find*> finalists = winners(finds); !finalists.empty();) {
            if (!m_plan.subject().confirm(m_plan.world, m_plan.options, finalists, interrupt)) {
                return false;
            }
            confirmed.insert(confirmed.end(), finalists.begin(), finalists.end());
            finalists = winners(finds);
            std::erase_if(finalists, [&](const Find* find) { return std::ranges::count(confirmed, find) > 0; });
        }
        return true;
    }

    [[nodiscard]] double distance(const Find& a, const Find& b) const override {
        return distanceBetween(descriptor(a), descriptor(b));
    }
    [[nodiscard]] std::vector<double> cases(const Find& find) const override { return {find.score}; }
    [[nodiscard]] evolution::Descriptor descriptor(const Find& find) const override {
        return m_plan.descriptorOf(find);
    }

private:
    [[nodiscard]] std::vector<Find*> winners(std::span<Find> finds) const {
        std::vector<Find*> winners;
        for (Find& find : finds) {
            const QPoint cell = m_plan.cellOf(find);
            const auto holder = m_cells.find({cell.x(), cell.y()});
            if (find.score <= (holder != m_cells.end() ? holder->second->score : evolution::unfit)) {
                continue;
            }
            const auto rival = std::ranges::find(winners, cell, [&](const Find* each) { return m_plan.cellOf(*each); });
            if (rival == winners.end()) {
                winners.push_back(&find);
            } else if (find.score > (*rival)->score) {
                *rival = &find;
            }
        }
        return winners;
    }

    const AtlasPlan& m_plan;
    const Cells& m_cells;
};

std::vector<Atlas::FindPtr> Atlas::finds() const {
    std::vector<FindPtr> finds;
    finds.reserve(m_cells.size());
    for (const auto& cell : m_cells) {
        finds.push_back(cell.second);
    }
    return finds;
}

Atlas::FindPtr Atlas::at(QPoint cell) const {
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
    evolution::Population<Find> population;
    // Ids and generations name random streams, so the count of evaluations serves for both.
    population.generation = population.nextId = population.evaluations = before;
    population.budget = budget;
    for (const auto& cell : cells) {
        population.ranked.push_back(cell.second);
    }
    std::ranges::stable_sort(population.ranked, std::greater(), &Find::score);

    const Subject::Facts& facts = m_plan.subject().facts();
    const evolution::Strategy strategy({m_plan.size(), facts.batch, !m_plan.isControl, m_aim}, facts.crossoverRate);
    const Exploration exploration(m_plan, cells);
    if (!evolution::Engine<Find>(exploration, strategy, m_plan.world.seed).advance(population, interrupt)) {
        return std::nullopt;
    }
    std::erase_if(population.ranked, [&](const FindPtr& find) { return find->id < before; });
    const bool isWhole = std::cmp_equal(population.evaluations - before, facts.batch);
    return Entry{isWhole ? Entry::Kind::Batch : Entry::Kind::PartOfBatch, population.evaluations, population.ranked};
}

Atlas::FindPtr Atlas::judge(const QJsonValue& genome, const Interrupt& interrupt) const {
    m_plan.subject().checkGenome(m_plan.world, genome);
    const auto find = std::make_shared<Find>();
    find->id = standing().evaluations;
    find->genome = genome;
    return Exploration(m_plan, m_cells).score({find.get(), 1}, interrupt) ? find : nullptr;
}

Atlas::Entry Atlas::entryFor(const FindPtr& judged) const {
    const FindPtr holder = at(m_plan.cellOf(*judged));
    const bool wins = judged->score > (holder ? holder->score : evolution::unfit);
    return {Entry::Kind::Added, standing().evaluations + 1, wins ? std::vector{judged} : std::vector<FindPtr>()};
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
    for (const FindPtr& find : entry.finds) {
        const QPoint cell = m_plan.cellOf(*find);
        m_cells[{cell.x(), cell.y()}] = find;
    }
    double qdScore = 0;
    for (const auto& cell : m_cells) {
        qdScore += std::max(0.0, cell.second->score);
    }
    const QSize size = m_plan.size();
    m_course.push_back(
        {entry.evaluations, static_cast<double>(m_cells.size()) / (size.width() * size.height()), qdScore});
    m_log.push_back(std::move(entry));
}

} // namespace lifebench::screening
