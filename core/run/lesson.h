#pragma once

#include "core/run/preset.h"

namespace lifebench {

/// One step of a lesson. The parts of its action are taken in the order in which they stand here.
struct LessonStep {
    /// The value of `twin` that ends the twin of an earlier step.
    static constexpr QStringView noTwin = u"none";

    QString caption;
    bool restarts = false;
    QJsonObject set{}; ///< As changesFromJson reads it.
    QString press{};   ///< The action of one of Model::buttons.
    QString twin{};    ///< As Difference::fromText reads it.
    Step run = 0;

    QStringList sliders{}; ///< The keys of parameters.
    QString chart{};       ///< The key of a metric, or `divergence`.
    QString expect{};      ///< A formula of the names in Observations.

    [[nodiscard]] bool hasAction() const {
        return restarts || !set.isEmpty() || !press.isEmpty() || !twin.isEmpty() || run > 0;
    }
    bool operator==(const LessonStep&) const = default;
};

struct Lesson {
    Parameters start; ///< Those of the preset, until the steps or the student change them.
    std::vector<LessonStep> steps;

    bool operator==(const Lesson&) const = default;
};

} // namespace lifebench
