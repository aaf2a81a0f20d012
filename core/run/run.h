#pragma once

#include "core/run/glide.h"
#include "core/run/history.h"
#include "core/run/notebook.h"

#include <functional>
#include <optional>

namespace lifebench {

/// Raised when a release can no longer give some result of the one before, under any settings. A changed default or
/// meaning raises the format's version instead, and is migrated.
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

/// Looks at a simulation at its start and after each step. It samples as it sees fit, and must not move it.
using Recorder = std::function<void(Step step, Simulation& simulation)>;

inline void recordNothing(Step /*step*/, Simulation& /*simulation*/) {}

/// A simulation with its clock and its log of events. Unless it has a recorder, it keeps the history of its metrics.
class Run {
public:
    /// The `opening` events are carried out before the first look.
    explicit Run(const Preset& preset, const std::vector<Event>& opening = {}, Recorder recorder = {});

    /// Goes on from a saved run. Throws InputError if its state is damaged.
    explicit Run(RunRecord record);

    /// Takes one step and samples the metrics when due. If interrupted, it returns false and has changed nothing.
    bool advance(const Interrupt& interrupt = {});

    /// Logs the event at the present step and carries it out. Throws InputError, having changed nothing, if it cannot.
    /// If interrupted, it returns false and has changed nothing.
    bool apply(Event event, const Interrupt& interrupt = {});

    /// Logs and makes whatever changes lead to these parameters. See Event::continues and Event::over.
    bool setParameters(const Parameters& parameters, bool continues = false, Step over = 0,
                       const Interrupt& interrupt = {});

    /// Gives the recorder a look at the present, as after each step.
    void look();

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

    bool carryOut(Event event, const Interrupt& interrupt);

    RunRecord m_record; ///< Its state is left empty; the simulation has it.
    Preset m_current;   ///< During a glide, its goal.
    Glide m_glide;
    Recorder m_recorder;
    std::unique_ptr<Simulation> m_simulation;
};

/// How a fresh run looks after these steps, or as far as it got if it was interrupted.
std::unique_ptr<Frame> frameAfter(const Preset& preset, Step steps, const Interrupt& interrupt);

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
