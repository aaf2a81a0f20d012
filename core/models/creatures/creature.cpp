#include "core/models/creatures/creature.h"

#include "core/models/creatures/creature_metrics.h"

namespace lifebench::creatures {

void Creature::descendFrom(const Creature& parent) {
    parents.push_back({{parent.id, parent.born, parent.score.distance}, parent.genome});
    inheritFounders(founders, parent.founders);
    if (parents.size() == 1) {
        line = parent.line;
        line.insert(line.begin(), parents.front().who);
        line.resize(std::min(line.size(), longestLine));
    }
}

CreaturePtr Lineage::find(std::int64_t id) const {
    const auto living = std::ranges::find(ranked, id, &Creature::id);
    const auto past = std::ranges::find(champions, id, [](const Champion& each) { return each.creature->id; });
    return living != ranked.end() ? *living : past != champions.end() ? past->creature : nullptr;
}

} // namespace lifebench::creatures
