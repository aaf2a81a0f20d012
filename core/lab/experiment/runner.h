#pragma once

#include "core/lab/experiment/batch.h"
#include "core/lab/experiment/run_result.h"

namespace lifebench::lab {

/// One run of an experiment, on its way to the budget. It keeps a bounded share of its samples.
class ExperimentRun {
public:
    /// `points` are the experiment's samplePoints.
    ExperimentRun(const Experiment& experiment, std::size_t number, std::vector<std::int64_t> points);
    Q_DISABLE_COPY_MOVE(ExperimentRun)
    ~ExperimentRun() = default;

    /// The share of the budget that is spent.
    [[nodiscard]] double progress() const { return static_cast<double>(spent()) / static_cast<double>(m_budget); }
    [[nodiscard]] bool isOver() const { return spent() >= m_budget; }
    [[nodiscard]] Step step() const { return m_step; }

    /// Takes one step. If interrupted, it returns false and has changed nothing.
    bool advance(const Interrupt& interrupt) { return !interrupt.requested() && m_run.advance(interrupt); }

    /// Goes on to the end. Empty if interrupted, and can then be called again.
    std::optional<RunResult> finish(const Interrupt& interrupt);

    /// The result as it stands, with the audit and the tests done.
    [[nodiscard]] RunResult result() const;

private:
    [[nodiscard]] std::int64_t spent() const { return m_countsEvaluations ? m_counted : m_step; }
    ExperimentRun(const Experiment& experiment, const Preset& preset, RunResult empty);
    void record(Step step, Simulation& simulation);
    void recordPoints(const std::vector<double>& metrics, const Evolving& evolving);
    std::int64_t m_budget;
    bool m_countsEvaluations;
    bool m_audit;
    bool m_keepsOnlyEnds;
    std::vector<Preset> m_testGrounds;
    std::size_t m_mostSamples;
    Step m_samplesPerKept = 1;
    Step m_step = 0;
    std::int64_t m_counted = -1;
    Step m_stepCounted = 0;               ///< The step that completed m_counted evaluations,
    std::vector<double> m_metricsCounted; ///< and the metrics then.
    RunResult m_result;
    Run m_run; ///< Last, since it records as it is made.
};

/// These runs of the experiment. Throws InputError if another revision of the engine began it.
Batch<RunResult> batchOf(const Experiment& experiment, std::vector<std::size_t> runs);

/// Runs of one experiment that are waiting to be made.
struct Errand {
    Experiment experiment;
    std::vector<std::size_t> runs;
    bool isReported = true; ///< False if they serve the tuning.
};

struct FinishedRun {
    std::size_t errand;
    RunResult result;
};

/// The same for the runs of several experiments.
Batch<FinishedRun> batchOf(const std::vector<Errand>& errands);

/// Makes one run again, as a saved run that can be opened and continued.
RunRecord rerun(const Experiment& experiment, std::size_t run, const Interrupt& interrupt);

} // namespace lifebench::lab
