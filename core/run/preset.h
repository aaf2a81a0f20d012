#pragma once

#include "core/run/model.h"

namespace lifebench {

constexpr Seed defaultSeed = 2024001;

struct Lesson;

/// A lesson, or none. Copies share it, and are compared by what it holds.
class SharedLesson {
public:
    SharedLesson() = default;
    /// One with no steps is none.
    explicit SharedLesson(Lesson lesson);

    explicit operator bool() const { return m_lesson != nullptr; }
    const Lesson& operator*() const { return *m_lesson; }
    const Lesson* operator->() const { return m_lesson.get(); }
    bool operator==(const SharedLesson& other) const;

private:
    std::shared_ptr<const Lesson> m_lesson;
};

/// Everything that starts a run, with its name and look.
struct Preset {
    const Model* model = nullptr;
    QString name;
    QString notes;
    Seed seed = defaultSeed;
    Parameters parameters;
    Parameters view;
    SharedLesson lesson{};

    /// The model's defaults with these changes.
    static Preset of(const Model& model, const Changes& changes = {}, Seed seed = defaultSeed) {
        return {.model = &model,
                .name = {},
                .notes = {},
                .seed = seed,
                .parameters = model.changed(model.info().parameters.defaults(), changes, seed),
                .view = model.info().view.defaults()};
    }

    /// Those of the model's metrics that a run with these parameters has.
    [[nodiscard]] std::vector<MetricSpec> metrics() const {
        std::vector<MetricSpec> used = model->info().metrics;
        std::erase_if(used, [this](const MetricSpec& metric) { return !metric.isUsed(parameters); });
        return used;
    }

    /// Its key, or nothing if no metric has the role.
    [[nodiscard]] QString metricWith(MetricRole role) const {
        const std::vector<MetricSpec> used = metrics();
        const std::optional<std::size_t> place = placeOf(role, used);
        return place ? used[*place].key : QString();
    }

    [[nodiscard]] QString mainMetric() const { return metricWith(MetricRole::MainScore); }

    /// See MetricSpec::reading. Empty too if a run of this preset has no such metric.
    [[nodiscard]] FitnessReading readingOf(const QString& metric) const {
        const std::vector<MetricSpec> used = metrics();
        const auto found = std::ranges::find(used, metric, &MetricSpec::key);
        return found != used.end() ? found->reading(parameters) : FitnessReading();
    }
    [[nodiscard]] bool evolves() const { return model->info().evolvesWith(parameters); }

    void change(const Changes& changes) { parameters = model->changed(parameters, changes, seed); }

    bool operator==(const Preset&) const = default;
};

} // namespace lifebench
