#pragma once

#include "core/lab/experiment/batch.h"
#include "core/lab/search/candidate_run.h"
#include "core/lab/search/keys.h"
#include "core/lab/search/search.h"

namespace lifebench::search {

/// The model that has a rule table.
const Model& screenedModel();

/// These new cells in hundredths, like a random table, and within its range unless the parent already goes beyond.
Table mutated(const Table& parent, const std::function<double(int row, int column)>& cellAt);

/// Throws InputError otherwise.
void requireTwoParticles(const Preset& world);

/// The plan of a ranked list. The world's seed numbers the candidates, and its table is the parent of variations.
struct Screening : SearchPlan {
    /// Throws InputError unless it can be run.
    void check() const;

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(options.integer(keys::candidates)); }
    [[nodiscard]] Step steps() const { return options.integer(keys::steps); }
    [[nodiscard]] bool confirms() const { return options.integer(keys::confirmSteps) > 0; }

    /// The world with the table and seed of one candidate, at the world's own size.
    [[nodiscard]] Preset fullSize(std::size_t number) const;

    /// The same at the size at which it is screened: it starts exactly the run that is scored.
    [[nodiscard]] Preset presetOf(std::size_t number) const;

    [[nodiscard]] QString nameOf(const Candidate& candidate) const;
};

/// The runs of all candidates but the `known` ones. `afterStep` is called on several threads at once.
lab::Batch<Candidate> batchOf(const Screening& screening, const std::function<void()>& afterStep = {},
                              const std::vector<Candidate>& known = {});

} // namespace lifebench::search
