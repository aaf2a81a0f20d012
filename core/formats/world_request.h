#pragma once

#include "core/formats/own/opened.h"
#include "core/formats/peers/export_formats.h"
#include "core/run/job.h"

namespace lifebench {

/// Which world a caller wants.
struct WorldRequest {
    QString source; ///< See openPreset.
    std::optional<Seed> seed{};
    std::optional<QString> matrixPath{};
    std::optional<QString> sandboxEngine{};
    QStringList assignments{}; ///< Each is KEY=VALUE.
    std::optional<QString> citiesPath{};

    [[nodiscard]] Changes changes(const Model& model) const;
};

/// A setting that a preset ignores may still count in the arms that are made from it.
enum class Use : std::uint8_t { AsItIs, UnderArms };

/// Opens the source, with the rest of the request applied to its `preset`.
Opened openAsRequested(const WorldRequest& request, Use use = Use::AsItIs);

/// Work that goes on in its folder keeps double arithmetic if it began with that, unless the request sets another.
Preset goingOnFrom(const Preset& begun, Preset world, const WorldRequest& request);

/// For work that starts afresh: says so if what was opened has a population that it will not use.
QStringList unusedPopulation(const Opened& opened);

QString hasNoEffect(const QString& key);

/// A key that the request changed and that cannot change in `opened.run`, or nothing.
QString restartingKey(const Opened& opened);

/// A saved run gives its population too, unless the request would restart it.
Exported exportOpened(const Opened& opened, const QString& format);

} // namespace lifebench
