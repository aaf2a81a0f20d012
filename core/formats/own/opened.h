#pragma once

#include "core/formats/tables/matrix_text.h"
#include "core/lab/experiment/experiment.h"
#include "core/run/run.h"

#include <QJsonArray>

#include <optional>

namespace lifebench {

/// A file as one of its program's engines would run it, where the file does not say which it was made with.
struct EngineReading {
    QString engine;
    QString offer; ///< The text of a button that chooses it.
    Parameters parameters;
    QStringList notices;
};

/// What a file turned out to hold.
struct Opened {
    Preset preset; ///< For a saved run, the settings as they stand at its end.
    std::optional<RunRecord> run{};
    std::optional<TextMatrix> ruleTable{}; ///< Set if the file was a bare table, which can also join an open preset.
    QJsonArray genomes{};                  ///< Those of a genome file, all valid.
    std::optional<lab::Experiment> experiment{};
    QStringList notices{}; ///< What the user should know, such as what an import had to assume.
    QStringList colors{};  ///< Set if the file held the species' colours alone, which can also join an open preset.
    bool imported = false; ///< It is another program's file: never save over it. Its `run`, if any, is at step 0.
    std::vector<EngineReading> readings{}; ///< None or several. It opens in the first, which is the likeliest.

    /// Takes its parameters and notices from one of the `readings`.
    void adopt(const EngineReading& reading);

    [[nodiscard]] bool isGenomeFile() const { return !genomes.isEmpty(); }

    /// Whether it is only a part of a world, and `preset` is that part joined to the defaults.
    [[nodiscard]] bool isPart() const { return ruleTable || !colors.isEmpty(); }

    /// `open`, a preset of the same model, with that part in it.
    [[nodiscard]] Preset joinedTo(Preset open) const;
};

/// `preset` with this table as its rules, and its labels as the names of the species.
/// Throws InputError if the table is not square, a cell is out of range, or the model has no rules.
Preset withRuleTable(Preset preset, const TextMatrix& table);

} // namespace lifebench
