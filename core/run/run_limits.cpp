#include "core/run/run_limits.h"

#include "core/run/evolving.h"

namespace lifebench {

LimitedRun::LimitedRun(Run& run, const RunLimits& limits) : m_run(run), m_limits(limits), m_firstStep(run.step()) {
    const Preset& preset = run.current();
    if (limits.evaluations) {
        std::ignore = preset.model->info().firstEvaluations(preset.parameters, *limits.evaluations);
        if (evaluations() > *limits.evaluations) {
            throw InputError(Core::tr("the run has already made %1 evaluations, so it cannot end on %2")
                                 .arg(evaluations())
                                 .arg(*limits.evaluations));
        }
    }
    if (limits.target || limits.stall) {
        if (!preset.evolves()) {
            throw InputError(Core::tr("nobody is scored in this world, so it has no score to reach or to stall at"));
        }
        // An error is measured from the optimum, whereas a target is the score or the cost itself.
        std::vector<MetricSpec> metrics = preset.metrics();
        for (MetricSpec& metric : metrics) {
            metric.role = metric.key == u"error" ? MetricRole::None : metric.role;
        }
        m_scorePlace = placeOf(MetricRole::MainScore, metrics).value();
        m_sign = metrics[m_scorePlace].better == Better::Higher ? 1 : -1;
        followScore();
        m_stalled = 0;
    }
    if (limits.evaluations && !isOver()) {
        run.apply(Event::budget(*limits.evaluations));
    }
}

bool LimitedRun::isOver() const {
    return stepsToGo() == 0 || (m_limits.evaluations && evaluations() >= *m_limits.evaluations) ||
           (m_limits.target && m_best >= m_sign * *m_limits.target) || (m_limits.stall && m_stalled >= *m_limits.stall);
}

bool LimitedRun::advance(const Interrupt& interrupt) {
    if (!m_run.advance(interrupt)) {
        return false;
    }
    if (m_limits.target || m_limits.stall) {
        followScore();
    }
    // A budget that was not used up would cut a generation short if the run ever went on.
    if (m_limits.evaluations && evaluations() < *m_limits.evaluations && isOver()) {
        m_run.apply(Event::budget(0));
    }
    return true;
}

std::optional<Step> LimitedRun::stepsToGo() const {
    return m_limits.steps ? std::optional(*m_limits.steps - (m_run.step() - m_firstStep)) : std::nullopt;
}

double LimitedRun::share() const {
    const auto shareOf = [](std::int64_t done, std::optional<std::int64_t> all) {
        return all > 0 ? static_cast<double>(done) / static_cast<double>(*all) : 0;
    };
    return std::max(shareOf(m_run.step() - m_firstStep, m_limits.steps), shareOf(evaluations(), m_limits.evaluations));
}

std::int64_t LimitedRun::evaluations() const {
    const Evolving* evolving = m_run.simulation().evolving();
    return evolving != nullptr ? evolving->evaluations() : 0;
}

/// A flock's generation takes many steps, so generations are told by the evaluations.
void LimitedRun::followScore() {
    if (std::exchange(m_scored, evaluations()) != evaluations()) {
        const double score = m_sign * m_run.metrics()[m_scorePlace];
        m_stalled = score > m_best ? 0 : m_stalled + 1;
        m_best = std::max(m_best, score);
    }
}

} // namespace lifebench
