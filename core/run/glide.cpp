#include "core/run/glide.h"

#include <algorithm>

namespace lifebench {

void Glide::follow(const Event& event, const ParameterTable& table, const Parameters& before, const Parameters& after) {
    if (event.over == 0) {
        return;
    }
    const Parameters present = at(event.step - 1, before);
    m_from.clear();
    for (const ParameterSpec& spec : table) {
        if (spec.glides && present.value(spec.key) != after.value(spec.key)) {
            m_from.emplace(spec.key, present.table(spec.key));
        }
    }
    m_start = event.step;
    m_steps = event.over;
}

Parameters Glide::at(Step step, Parameters goal) const {
    if (!covers(step + 1)) {
        return goal;
    }
    const double share = static_cast<double>(step + 1 - m_start) / static_cast<double>(m_steps);
    for (const auto& entry : m_from) {
        const Table& from = entry.second;
        const Table& to = goal.table(entry.first);
        if (from.rows() == to.rows() && from.columns() == to.columns()) {
            goal.set(entry.first, Table::generate(to.rows(), to.columns(), [&](int row, int column) {
                         return from.at(row, column) + share * (to.at(row, column) - from.at(row, column));
                     }));
        }
    }
    return goal;
}

Step glideLeft(const std::vector<Event>& events, Step step) {
    const auto last = std::find_if(events.rbegin(), events.rend(), [](const Event& event) { return event.over > 0; });
    return last == events.rend() ? 0 : std::max<Step>(0, last->over - (step - last->step));
}

} // namespace lifebench
