#pragma once

#include "core/run/model.h"

namespace lifebench {

constexpr Seed defaultSeed = 2024001;

/// Everything that starts a run, with its name and look.
struct Preset {
    const Model* model = nullptr;
    QString name;
    QString notes;
    Seed seed = defaultSeed;
    Parameters parameters;
    Parameters view;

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
        std::erase_if(used, [this](const MetricSpec& metric) {
            return metric.usedWhen != nullptr && !metric.usedWhen(parameters);
        });
        return used;
    }

    [[nodiscard]] QString mainMetric() const {
        const std::vector<MetricSpec> used = metrics();
        const QStringList& preferred = model->info().mainMetrics;
        return *std::find_first_of(preferred.begin(), preferred.end(), used.begin(), used.end(),
                                   [](const QString& key, const MetricSpec& metric) { return key == metric.key; });
    }

    [[nodiscard]] bool evolves() const { return model->info().evolvesWith(parameters); }

    void change(const Changes& changes) { parameters = model->changed(parameters, changes, seed); }

    bool operator==(const Preset&) const = default;
};

} // namespace lifebench
