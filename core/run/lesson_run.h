#pragma once

#include "core/run/expectation.h"
#include "core/run/lesson.h"
#include "core/run/twin.h"

namespace lifebench {

constexpr std::size_t mostLessonSteps = 100;
constexpr qsizetype longestCaption = 1000;
constexpr qsizetype mostLessonSliders = 4;
constexpr Step longestLessonRun = 1'000'000;

/// The table in which an edit's key is looked up: that of the view if only the view has it.
const ParameterTable& tableWith(const QString& key, const ModelInfo& model);

/// A step's action, as it applies to a world with certain settings.
struct StepPlan {
    /// Throws InputError, naming the part, if the step does not suit those settings.
    StepPlan(const LessonStep& step, const Preset& before);

    Preset settings;
    bool restarts = false; ///< Because the step says so, or its edit or its twin needs it.
    std::optional<Event> press;
    bool endsTwin = false;
    std::optional<Difference> twin;
};

/// Whether a lesson can offer this parameter as one of its sliders.
bool suitsSlider(const ParameterSpec& spec);

/// The preset, which has a lesson, with the parameters at which that begins.
Preset atLessonStart(Preset preset);

/// Throws InputError, naming the part, unless the step can be taken with these settings. Returns those after it.
Preset checkStep(const LessonStep& step, const Preset& before);

/// Takes a lesson's steps without a window, as Do It does within one.
class LessonRun {
public:
    explicit LessonRun(const Preset& start);

    /// Empty if interrupted. A step that expects nothing has held. `onProgress` is told the share that has been run.
    std::optional<StepOutcome> take(const LessonStep& step, const Interrupt& interrupt = {},
                                    const std::function<void(double share)>& onProgress = {});

    [[nodiscard]] const Run& run() const { return m_run; }

private:
    [[nodiscard]] Observations observedSince(Step since) const;

    Run m_run;
    std::optional<Twin> m_twin;
    Observations m_before;
};

} // namespace lifebench
