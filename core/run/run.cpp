#include "core/run/run.h"

#include "core/support/packed.h"

#include "core/run/glide_after.h"
#include <algorithm>
#include <cmath>
#include <utility>

namespace lifebench {
namespace {

Changes changesOf(const Event& event, const Model& model) {
    return changesFromJson(model.info().parameters, event.values);
}

} // namespace

Preset settingsAfter(Preset start, const std::vector<Event>& events) {
    for (const Event& event : events) {
        if (event.action == Event::setAction) {
            start.change(changesOf(event, *start.model));
        }
    }
    return start;
}

QStringList historyColumns(const Preset& preset) {
    QStringList columns{QStringLiteral("step")};
    for (const MetricSpec& metric : preset.metrics()) {
        columns << metric.key;
    }
    return columns;
}

Run::Run(const Preset& preset, const std::vector<Event>& opening, Recorder recorder)
    : m_current(preset), m_recorder(std::move(recorder)),
      m_simulation(preset.model->start(preset.parameters, preset.seed)) {
    m_record.start = preset;
    m_record.history.columns = historyColumns(preset);
    for (const Event& event : opening) {
        carryOut(event, {});
    }
    look();
}

Run::Run(RunRecord record)
    : m_record(std::move(record)), m_current(m_record.current()),
      m_simulation(m_current.model->restore(m_current.parameters, m_current.seed, m_record.state)) {
    m_record.state.clear();
    requireSoundState(historyColumns(m_current) == history().columns);
    if (glideLeft(events(), step()) > 0) {
        m_glide = glideAfter(m_record.start, events());
    }
}

bool Run::advance(const Interrupt& interrupt) {
    if (m_glide.covers(step())) {
        m_simulation->setParameters(m_glide.at(step(), m_current.parameters), {});
    }
    if (!m_simulation->advance(step(), interrupt)) {
        return false;
    }
    ++m_record.step;
    look();
    return true;
}

bool Run::carryOut(Event event, const Interrupt& interrupt) {
    event.step = step();
    if (event.action == Event::setAction) {
        Preset next = m_current;
        next.change(changesOf(event, *next.model));
        if (historyColumns(next) != history().columns) {
            throw InputError(Core::tr("the metrics cannot change during a run"));
        }
        if (!m_simulation->setParameters(next.parameters, interrupt)) {
            return false;
        }
        m_glide.follow(event, next.model->info().parameters, m_current.parameters, next.parameters);
        m_current = std::move(next);
    } else if (event.over > 0) {
        throw InputError(Core::tr("only a change of parameters can glide"));
    } else {
        m_simulation->act(event);
    }
    m_record.events.push_back(std::move(event));
    return true;
}

bool Run::apply(Event event, const Interrupt& interrupt) {
    if (!carryOut(std::move(event), interrupt)) {
        return false;
    }
    // The first sample describes the world that the first step starts from.
    if (step() == 0 && !m_recorder) {
        m_record.history = History({.columns = history().columns, .cells = {}});
        look();
    }
    return true;
}

bool Run::setParameters(const Parameters& parameters, bool continues, Step over, const Interrupt& interrupt) {
    const ParameterTable& table = m_current.model->info().parameters;
    const Changes changes = changesBetween(table, m_current.parameters, parameters);
    const bool glides = std::ranges::any_of(changes, [&](const Change& change) { return table.at(change.key).glides; });
    return changes.empty() || apply({.action = Event::setAction.toString(),
                                     .values = changesToJson(changes),
                                     .continues = continues,
                                     .over = glides ? over : 0},
                                    interrupt);
}

std::vector<double> Run::metrics() const {
    // Right after a sample, a fresh measurement would find that nothing has changed since.
    const bool changedSince = !events().empty() && events().back().step == step();
    if (history().rowCount() > 0 && !changedSince) {
        const std::vector<double> last = history().sample(history().rowCount() - 1);
        // A sample from an earlier release may lack a metric.
        const bool isWhole = std::none_of(last.begin(), last.end(), [](double cell) { return std::isnan(cell); });
        if (last.front() == static_cast<double>(step()) && isWhole) {
            return {last.begin() + 1, last.end()};
        }
    }
    return m_simulation->measure();
}

RunRecord Run::record() const {
    RunRecord record = m_record;
    record.state = m_simulation->save();
    return record;
}

void Run::look() {
    if (m_recorder) {
        m_recorder(step(), *m_simulation);
    } else if (step() % m_simulation->sampleInterval() == 0) {
        std::vector<double> row = m_simulation->measure();
        m_simulation->markSample();
        row.insert(row.begin(), static_cast<double>(step()));
        m_record.history.append(row);
    }
}

std::unique_ptr<Frame> frameAfter(const Preset& preset, Step steps, const Interrupt& interrupt) {
    Run run(preset, {}, recordNothing);
    while (run.step() < steps && !interrupt.requested()) {
        run.advance(interrupt);
    }
    return run.simulation().frame();
}

Run replay(const RunRecord& record, const std::function<void(Step)>& afterStep) {
    Run run = *replay({record.start, record.events}, record.step, {}, afterStep);
    run.m_record.notebook = record.notebook;
    return run;
}

std::optional<Run> replay(const Course& course, Step step, const Interrupt& interrupt,
                          const std::function<void(Step)>& afterStep) {
    Playback playback(course);
    const Step last = course.events.empty() ? step : std::max(step, course.events.back().step);
    return playback.advanceTo(last, interrupt, afterStep) ? std::optional(std::move(playback.run())) : std::nullopt;
}

bool Playback::advanceTo(Step step, const Interrupt& interrupt, const std::function<void(Step)>& afterStep) {
    while (true) {
        for (; m_next < m_events.size() && m_events[m_next].step <= m_run.step(); ++m_next) {
            atPlace(cellKey("events", static_cast<int>(m_next)), [&] { m_run.apply(m_events[m_next]); });
        }
        if (m_run.step() >= step) {
            return true;
        }
        if (interrupt.requested() || !m_run.advance(interrupt)) {
            return false;
        }
        if (afterStep) {
            afterStep(m_run.step());
        }
    }
}

} // namespace lifebench
