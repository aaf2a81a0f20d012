#include "core/run/lesson_run.h"

#include "core/text/spelling.h"

namespace lifebench {
namespace {

Event buttonEvent(const QString& action, const Preset& settings) {
    QStringList known;
    for (const ModelButton& button : settings.model->buttons(settings.parameters)) {
        if (button.event.action == action) {
            return button.event;
        }
        known << button.event.action;
    }
    throw known.isEmpty() ? InputError(Core::tr("this world has no button that a lesson can press"))
                          : unknownKey(action, known);
}

void makeEdit(const QJsonObject& set, Preset& settings) {
    const ModelInfo& model = settings.model->info();
    QJsonObject parameters;
    QJsonObject look;
    for (auto entry = set.begin(); entry != set.end(); ++entry) {
        (&tableWith(entry.key(), model) == &model.view ? look : parameters)[entry.key()] = entry.value();
    }
    settings.change(changesFromJson(model.parameters, parameters));
    for (const Change& change : changesFromJson(model.view, look)) {
        settings.view.set(change.key, change.value);
    }
}

void checkChart(const QString& key, const Preset& settings) {
    const QStringList known = historyColumns(settings).mid(1) << Twin::divergenceMetric.toString();
    if (!known.contains(key)) {
        throw unknownKey(key, known);
    }
}

} // namespace

const ParameterTable& tableWith(const QString& key, const ModelInfo& model) {
    return model.view.contains(key) && !model.parameters.contains(key) ? model.view : model.parameters;
}

StepPlan::StepPlan(const LessonStep& step, const Preset& before)
    : settings(before), endsTwin(step.twin == LessonStep::noTwin) {
    const Model& model = *before.model;
    const ParameterTable& table = model.info().parameters;
    if (!step.set.isEmpty()) {
        atPlace("set", [&] { makeEdit(step.set, settings); });
    }
    if (!step.press.isEmpty()) {
        press = atPlace("press", [&] { return buttonEvent(step.press, settings); });
    }
    if (!step.twin.isEmpty() && !endsTwin) {
        atPlace("twin", [&] {
            twin = Difference::fromText(model, step.twin);
            std::ignore = twin->appliedTo(settings);
        });
    }
    const Changes changes = changesBetween(table, before.parameters, settings.parameters);
    restarts = step.restarts || firstRestarting(table, changes) != nullptr || (twin && twin->needsFreshStart(model));
}

bool suitsSlider(const ParameterSpec& spec) {
    return *spec.group.source != '\0' && (spec.type == ValueType::Real || spec.type == ValueType::Integer ||
                                          spec.type == ValueType::Boolean || spec.type == ValueType::Choice);
}

Preset atLessonStart(Preset preset) {
    preset.parameters = preset.lesson->start;
    return preset;
}

Preset checkStep(const LessonStep& step, const Preset& before) {
    if (step.caption.trimmed().isEmpty() || step.caption.size() > longestCaption) {
        throw InputError(Core::tr("a step needs a caption, of %1 characters at most").arg(longestCaption));
    }
    Preset after = StepPlan(step, before).settings;
    atPlace("sliders", [&] {
        if (step.sliders.size() > mostLessonSliders) {
            throw InputError(Core::tr("a step shows %1 at most").arg(mostLessonSliders));
        }
        for (const QString& key : step.sliders) {
            if (!suitsSlider(after.model->info().parameters.at(key))) {
                throw InputError(Core::tr("%1 has no slider, list or tick").arg(key));
            }
        }
    });
    if (!step.chart.isEmpty()) {
        atPlace("chart", [&] { checkChart(step.chart, after); });
    }
    if (!step.expect.isEmpty()) {
        atPlace("expect", [&] { checkExpectation(step.expect, *after.model); });
    }
    return after;
}

LessonRun::LessonRun(const Preset& start) : m_run(start), m_before(observedSince(0)) {}

Observations LessonRun::observedSince(Step since) const {
    return observe(m_twin ? Observed{&m_run.history(), &m_twin->run().history(), &m_twin->divergence()}
                          : Observed{&m_run.history()},
                   since);
}

std::optional<StepOutcome> LessonRun::take(const LessonStep& step, const Interrupt& interrupt,
                                           const std::function<void(double)>& onProgress) {
    const StepPlan plan(step, m_run.current());
    if (plan.restarts || plan.endsTwin) {
        m_twin.reset();
    }
    if (plan.restarts) {
        m_run = Run(plan.settings);
    } else if (!m_run.setParameters(plan.settings.parameters, false, 0, interrupt)) {
        return std::nullopt;
    }
    if (plan.press) {
        m_run.apply(*plan.press);
    }
    if (plan.twin) {
        m_twin.emplace(m_run, *plan.twin);
    }
    const Step since = m_run.step();
    const auto twinFollows = [&] { return !m_twin || m_twin->follow(m_run, interrupt); };
    while (twinFollows() && m_run.step() < since + step.run && !interrupt.requested() && m_run.advance(interrupt)) {
        if (onProgress) {
            onProgress(static_cast<double>(m_run.step() - since) / static_cast<double>(step.run));
        }
    }
    if (interrupt.requested()) {
        return std::nullopt;
    }
    const Observations before = std::exchange(m_before, observedSince(since));
    return step.expect.isEmpty() ? StepOutcome{.held = true} : judge(step.expect, m_before, before);
}

} // namespace lifebench
