#pragma once

#include "core/run/glide.h"
#include "core/run/history.h"
#include "core/run/notebook.h"

#include <functional>
#include <optional>

namespace lifebench {

/// Raised whenever a release changes any result.
constexpr int engineRevision = 1;

/// `start` with every logged change of parameters made.
Preset settingsAfter(Preset start, const std::vector<Event>& events);

/// A run at rest: what a saved run holds.
struct RunRecord {
    Preset start;
    int engine = engineRevision; ///< The revision that took the first step.
    std::vector<Event> events;
    Step step = 0;
    QByteArray state;
    History history;
    Notebook notebook{}; ///< The window writes it; a run only carries it along.

    [[nodiscard]] Preset current() const { return settingsAfter(start, events); }
};

/// `step`, then the key of each metric.
QStringList historyColumns(const Preset& preset);

/// A simulation with its clock, its log of events and the history of its metrics.
class Run {
public:
    explicit Run(const Preset& preset);

    /// Goes on from a saved run. Throws InputError if its state is damaged.
    explicit Run(RunRecord record);

    /// Takes one step and samples the metrics when due. If interrupted, it returns false and has changed nothing.
    bool advance(const Interrupt& interrupt = {});

    /// Logs the event at the present step and carries it out. Throws InputError, having changed nothing, if it cannot.
    void apply(Event event);

    /// Logs and makes whatever changes lead to these parameters. See Event::continues and Event::over.
    void setParameters(const Parameters& parameters, bool continues = false, Step over = 0);

    [[nodiscard]] Step step() const { return m_record.step; }
    [[nodiscard]] const Preset& current() const { return m_current; }
    [[nodiscard]] const Simulation& simulation() const { return *m_simulation; }
    [[nodiscard]] const std::vector<Event>& events() const { return m_record.events; }
    [[nodiscard]] const History& history() const { return m_record.history; }

    /// The metrics at the present step, whether or not a sample was due.
    [[nodiscard]] std::vector<double> metrics() const;

    [[nodiscard]] RunRecord record() const;

private:
    friend Run replay(const RunRecord& record, const std::function<void(Step)>& afterStep);

    void sample();

    RunRecord m_record; ///< Its state is left empty; the simulation has it.
    Preset m_current;   ///< During a glide, its goal.
    Glide m_glide;
    std::unique_ptr<Simulation> m_simulation;
};

/// Takes a run along a logged course, and on beyond its end.
class Playback {
public:
    explicit Playback(const Course& course) : m_run(course.start), m_events(course.events) {}
    /// Goes on from a saved run, whose events are behind it.
    explicit Playback(RunRecord record) : m_run(std::move(record)) {}

    /// Goes on until `step` steps and the events of that moment are done. False if interrupted.
    bool advanceTo(Step step, const Interrupt& interrupt, const std::function<void(Step)>& afterStep = {});

    [[nodiscard]] Run& run() { return m_run; }

private:
    Run m_run;
    std::vector<Event> m_events;
    std::size_t m_next = 0;
};

/// Rebuilds a saved run from its preset and events alone. `afterStep` can show progress.
Run replay(const RunRecord& record, const std::function<void(Step)>& afterStep = {});

/// Rebuilds the moment at which `course` has reached `step` and all of its events are done. Empty if interrupted.
std::optional<Run> replay(const Course& course, Step step, const Interrupt& interrupt,
                          const std::function<void(Step)>& afterStep);

} // namespace lifebench
