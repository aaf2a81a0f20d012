#include "core/evolution/engine/outlook.h"

namespace lifebench::evolution {

Outlook outlookOf(const Strategy& strategy, const Pool& pool, std::span<const Origin> children,
                  std::span<const std::size_t> kept) {
    const std::vector<double> expected = strategy.expected(pool);
    Outlook outlook;
    for (std::size_t place = 0; place < pool.size(); ++place) {
        outlook.push_back({pool.fitness[place], expected[place]});
    }
    for (const Origin& child : children) {
        for (const std::size_t parent : child.parents()) {
            outlook[parent].children += 1 / static_cast<double>(child.parentCount);
        }
    }
    for (const std::size_t place : kept) {
        if (place < pool.size()) {
            outlook[place].survives = true;
        }
    }
    return pool.isAbandoned() ? Outlook() : outlook;
}

} // namespace lifebench::evolution
