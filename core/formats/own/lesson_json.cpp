#include "core/formats/own/lesson_json.h"

#include "core/run/lesson_run.h"
#include "core/text/json_fields.h"

namespace lifebench {
namespace {

LessonStep lessonStepFrom(const QJsonValue& value) {
    if (!value.isObject()) {
        throw InputError(Core::tr("%1 must be %2").arg(Core::tr("a step"), Core::tr("an object in { }")));
    }
    const QJsonObject object = value.toObject();
    requireKnownKeys(object, lessonStepKeys());
    if (object.contains("restart") && !object["restart"].isBool()) {
        throw InputError(Core::tr("\"restart\" must be true or false"));
    }
    LessonStep step{.caption = textAt(object, "caption"),
                    .restarts = object["restart"].toBool(),
                    .set = objectAt(object, "set"),
                    .press = textAt(object, "press"),
                    .twin = textAt(object, "twin"),
                    .run = object.contains("run") ? wholeNumberAt(object, "run", 0, longestLessonRun) : 0,
                    .chart = textAt(object, "chart"),
                    .expect = textAt(object, "expect")};
    const QJsonArray sliders = arrayAt(object, "sliders");
    for (const auto& key : sliders) {
        step.sliders << textAt({{"sliders", key}}, "sliders");
    }
    return step;
}

QJsonObject lessonStepToJson(const LessonStep& step) {
    QJsonObject object;
    const auto put = [&](const char* key, const auto& value, bool isGiven) {
        if (isGiven) {
            object[key] = value;
        }
    };
    put("caption", step.caption, true);
    put("restart", true, step.restarts);
    put("set", step.set, !step.set.isEmpty());
    put("press", step.press, !step.press.isEmpty());
    put("twin", step.twin, !step.twin.isEmpty());
    put("run", qint64{step.run}, step.run > 0);
    put("sliders", QJsonArray::fromStringList(step.sliders), !step.sliders.isEmpty());
    put("chart", step.chart, !step.chart.isEmpty());
    put("expect", step.expect, !step.expect.isEmpty());
    return object;
}

} // namespace

const QStringList& lessonStepKeys() {
    static const QStringList keys{"caption", "restart", "set", "press", "twin", "run", "sliders", "chart", "expect"};
    return keys;
}

Lesson lessonFromJson(const QJsonObject& object, const Preset& preset) {
    requireKnownKeys(object, {"start", "steps"});
    Preset settings = preset;
    if (const QJsonObject start = objectAt(object, "start"); !start.isEmpty()) {
        atPlace("start", [&] { settings.change(changesFromJson(preset.model->info().parameters, start)); });
    }
    const QJsonArray steps = arrayAt(object, "steps");
    if (steps.isEmpty() || static_cast<std::size_t>(steps.size()) > mostLessonSteps) {
        throw InputError(Core::tr("it must have from 1 to %1 steps").arg(mostLessonSteps));
    }
    Lesson lesson{settings.parameters, {}};
    for (const auto& entry : steps) {
        atPlace(Core::tr("step %1").arg(lesson.steps.size() + 1), [&] {
            lesson.steps.push_back(lessonStepFrom(entry));
            settings = checkStep(lesson.steps.back(), settings);
        });
    }
    return lesson;
}

QJsonObject lessonToJson(const Preset& preset) {
    QJsonArray steps;
    std::ranges::transform(preset.lesson->steps, std::back_inserter(steps), lessonStepToJson);
    QJsonObject object{{"steps", steps}};
    if (preset.lesson->start != preset.parameters) {
        // All of them, since a model fits the others to those that are given.
        QJsonObject start;
        for (const ParameterSpec& spec : preset.model->info().parameters) {
            start[spec.key] = valueToJson(preset.lesson->start.value(spec.key));
        }
        object["start"] = start;
    }
    return object;
}

} // namespace lifebench
