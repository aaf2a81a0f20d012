#pragma once

#include "core/lab/experiment/runner.h"
#include "core/lab/experiment/shard.h"
#include "core/lab/verdict/study.h"

namespace lifebench::lab {

// How far a study with an experiment has come. That follows from its design, its earlier looks and its finished runs
// alone, so it is the same however the work was paused, resumed or shared out.

/// The numbers of repeats at which an experiment with a limit is judged, up to that limit.
std::vector<int> stagesOf(const Experiment& experiment);

/// Gives the study those runs of the pool that it needs, and takes it on as far as they allow: through the rounds of
/// its tuning, and through its stages until the winners are clear.
void takeStock(Study& study, const RunPool& pool, const Shard& shard = {});

/// Each experiment whose runs the study holds: the rounds of the tuning, the reported runs, and the untuned ones.
std::vector<Stage> stagesIn(const Study& study);

/// The runs that can be made now. When they are done and stock is taken, there may be more.
std::vector<Errand> errandsOf(const Study& study, const Shard& shard = {});

/// A count of runs of all kinds.
struct Tally {
    std::size_t made = 0;
    std::size_t toGo = 0; ///< At most.

    [[nodiscard]] std::size_t all() const { return made + toGo; }
};

Tally tallyOf(const Study& study, const Shard& shard = {});

/// A study of `planned` with all that still holds of `from`. It is quick, since it draws no candidates and makes no
/// tests.
Study carriedOver(const Study& from, const Experiment& planned);

} // namespace lifebench::lab
