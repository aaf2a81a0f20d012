#pragma once

#include "core/lab/batch.h"
#include "core/lab/screening/try_out.h"

namespace lifebench::screening {

/// The model that has a rule table.
const Model& screenedModel();

/// These new cells in hundredths, like a random table, and within its range unless the parent already goes beyond.
Table mutated(const Table& parent, const std::function<double(int row, int column)>& cellAt);

/// Throws InputError otherwise.
void requireTwoParticles(const Preset& world);

/// Where the tables come from.
enum class Source : std::uint8_t { Random, Mutations };

/// A search among rule tables. Its results follow from these members alone.
struct Screening {
    Preset world; ///< Its seed numbers the candidates, and its table is the parent of mutations.
    Parameters options;
    Source source = Source::Random;

    /// Throws InputError unless it can be run.
    void check() const;

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(options.integer("candidates")); }
    [[nodiscard]] Step steps() const { return options.integer("steps"); }
    [[nodiscard]] bool confirms() const { return options.integer("confirm_steps") > 0; }

    /// The world with the table and seed of one candidate, at the world's own size.
    [[nodiscard]] Preset fullSize(std::size_t number) const;

    /// The same at the size at which it is screened: it starts exactly the run that is scored.
    [[nodiscard]] Preset presetOf(std::size_t number) const;
};

/// The runs of all candidates. `afterStep` is called on several threads at once.
lab::Batch<Candidate> batchOf(const Screening& screening, const std::function<void()>& afterStep = {});

} // namespace lifebench::screening
