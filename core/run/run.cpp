#include "core/run/run.h"

#include "core/support/packed.h"

#include <cmath>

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

Run::Run(const Preset& preset) : m_current(preset), m_simulation(preset.model->start(preset.parameters, preset.seed)) {
    m_record.start = preset;
    m_record.history.columns = historyColumns(preset);
    sample();
}

Run::Run(RunRecord record)
    : m_record(std::move(record)), m_current(m_record.current()),
      m_simulation(m_current.model->restore(m_current.parameters, m_current.seed, m_record.state)) {
    m_record.state.clear();
    requireSoundState(historyColumns(m_current) == history().columns);
}

bool Run::advance(const Interrupt& interrupt) {
    if (!m_simulation->advance(step(), interrupt)) {
        return false;
    }
    ++m_record.step;
    if (step() % m_simulation->sampleInterval() == 0) {
        sample();
    }
    return true;
}

void Run::apply(Event event) {
    event.step = step();
    if (event.action == Event::setAction) {
        Preset next = m_current;
        next.change(changesOf(event, *next.model));
        if (historyColumns(next) != history().columns) {
            throw InputError(Core::tr("the metrics cannot change during a run"));
        }
        m_simulation->setParameters(next.parameters);
        m_current = std::move(next);
    } else {
        m_simulation->act(event);
    }
    m_record.events.push_back(std::move(event));
    // The first sample describes the world that the first step starts from.
    if (step() == 0) {
        m_record.history = History({.columns = history().columns, .cells = {}});
        sample();
    }
}

void Run::setParameters(const Parameters& parameters, bool continues) {
    const Changes changes = changesBetween(m_current.model->info().parameters, m_current.parameters, parameters);
    if (!changes.empty()) {
        apply({.action = Event::setAction.toString(), .values = changesToJson(changes), .continues = continues});
    }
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

void Run::sample() {
    std::vector<double> row = m_simulation->measure();
    m_simulation->markSample();
    row.insert(row.begin(), static_cast<double>(step()));
    m_record.history.append(row);
}

Run replay(const RunRecord& record, const std::function<void(Step)>& afterStep) {
    Run run = *replay({record.start, record.events}, record.step, {}, afterStep);
    run.m_record.notebook = record.notebook;
    return run;
}

std::optional<Run> replay(const Course& course, Step step, const Interrupt& interrupt,
                          const std::function<void(Step)>& afterStep) {
    Run run(course.start);
    const auto advanceTo = [&](Step goal) {
        while (run.step() < goal && !interrupt.requested() && run.advance(interrupt)) {
            if (afterStep) {
                afterStep(run.step());
            }
        }
        return run.step() >= goal;
    };
    for (int index = 0; const Event& event : course.events) {
        if (!advanceTo(event.step)) {
            return std::nullopt;
        }
        atPlace(cellKey("events", index++), [&] { run.apply(event); });
    }
    return advanceTo(step) ? std::optional(std::move(run)) : std::nullopt;
}

} // namespace lifebench
