#pragma once

#include "core/run/preset.h"

namespace lifebench {

struct Exported {
    QByteArray bytes;
    QStringList notices{}; ///< What the format could not hold.
};

/// What is written.
struct ExportSource {
    const Preset& preset;
    const DataTable* population; ///< For formats that hold one. If null, they take that of the start.
};

/// A format that a preset can be written in.
struct ExportFormat {
    QString id;
    Label label;
    QString suffix;
    const Model* onlyModel; ///< Null if it suits every model.
    Exported (*write)(const ExportSource&);
    bool holdsPopulation = false;

    [[nodiscard]] bool suits(const Model& model) const { return onlyModel == nullptr || onlyModel == &model; }
};

/// The program's own format comes first.
const std::vector<ExportFormat>& exportFormats();

/// Throws InputError if there is no such format, or it cannot hold this preset at all.
Exported exportPreset(const Preset& preset, const QString& formatId, const DataTable* population = nullptr);

/// Notices that name the parameters in use which the format does not hold, and whose values differ from what the
/// other program will assume: the defaults with the `fixed` changes. Empty if there are none.
QStringList noticeOfLosses(const Preset& preset, const Changes& fixed, const QStringList& held);

} // namespace lifebench
