#pragma once

#include "core/run/model.h"

namespace lifebench {

/// The way of a run's tables from earlier values to those that its parameters now have. An edit on the way moves
/// the goal, and a second glide starts from where the first has got to.
class Glide {
public:
    /// Takes note of an event that has changed the parameters from `before` to `after`.
    void follow(const Event& event, const ParameterTable& table, const Parameters& before, const Parameters& after);

    /// Whether the step with this number is part of it. The last such step has the goal's own values.
    [[nodiscard]] bool covers(Step step) const { return step - m_start < m_steps; }

    /// The parameters with which that step is taken.
    [[nodiscard]] Parameters at(Step step, Parameters goal) const;

private:
    std::map<QString, Table> m_from;
    Step m_start = 0;
    Step m_steps = 0;
};

/// The steps that the last glide among the events has still to go at `step`.
Step glideLeft(const std::vector<Event>& events, Step step);

} // namespace lifebench
