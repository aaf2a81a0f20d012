#pragma once

#include "core/evolution/front.h"
#include "ui/charts/figure/figure.h"

namespace lifebench {

/// The title of an axis, with any unit, for a formula or for the word that follows its minus sign.
using ObjectiveTitle = std::function<QString(const QString& name)>;

/// How an objective is charted. One such as `-work` is shown as the cost `work`.
struct ObjectiveAxis {
    ObjectiveAxis(const QString& formula, std::size_t number, const ObjectiveTitle& titleOf = {});

    [[nodiscard]] double of(const evolution::ObjectivePoint& point) const {
        return isCost ? 0 - point[index] : point[index];
    }

    std::size_t index;
    bool isCost;
    QString title;
};

/// The living front over the last few earlier ones, in a chart for each pair of objectives. The living are its last
/// cloud but one, and the id of a dot is its place in Front::points. The last cloud has the `marked` point, if any.
Figure frontFigure(const evolution::Fronts& fronts, const ObjectiveTitle& titleOf,
                   const std::optional<evolution::ObjectivePoint>& marked);

} // namespace lifebench
