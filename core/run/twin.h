#pragma once

#include "core/run/run.h"

namespace lifebench {

/// The one thing in which a twin differs: a setting, the seed, or else a nudge to one individual.
struct Difference {
    std::optional<Change> change{};
    std::optional<Seed> seed{};

    /// Reads `nudge`, `seed=N` or `KEY=VALUE`. Throws InputError.
    static Difference fromText(const Model& model, const QString& text);
    /// As fromText reads it.
    [[nodiscard]] QString text() const;

    [[nodiscard]] bool isNudge() const { return !change && !seed; }
    /// Whether no run can take it on once it is under way.
    [[nodiscard]] bool needsFreshStart(const Model& model) const;
    /// Throws InputError if the model refuses it.
    [[nodiscard]] Preset appliedTo(Preset preset) const;
};

/// One moment of a twin, for another thread.
struct TwinState {
    std::shared_ptr<const Difference> difference; ///< The same object for as long as it is the same twin.
    Preset preset;
    std::shared_ptr<const Frame> frame;
    History history;
    std::vector<Event> events;
    History divergence;
};

/// A copy of a run with one thing changed. It takes the same steps, and has the same things done to it.
class Twin {
public:
    static constexpr QStringView divergenceMetric = u"divergence";

    /// Throws InputError if the difference needs a fresh start and `original` has taken a step.
    Twin(const Run& original, const Difference& difference);

    /// Goes wherever `original` has gone since. False if interrupted. Throws InputError if it cannot go there.
    bool follow(const Run& original, const Interrupt& interrupt = {});
    [[nodiscard]] bool hasCaughtUpWith(const Run& original) const;

    [[nodiscard]] const Run& run() const { return m_run; }
    /// Simulation::distanceTo at the twin's making, and at each of the original's samples since.
    [[nodiscard]] const History& divergence() const { return m_divergence; }
    [[nodiscard]] TwinState state() const;

    /// The original's history, with `divergence` and then the twin's own metrics as `twin_KEY`.
    [[nodiscard]] DataTable historyBeside(const Run& original) const;

private:
    bool repeat(const Event& event, const Interrupt& interrupt);
    void measure(const Run& original);

    std::shared_ptr<const Difference> m_difference;
    Run m_run;
    std::size_t m_eventsFollowed;
    History m_divergence;
    Step m_measuredAt = -1;
};

} // namespace lifebench
