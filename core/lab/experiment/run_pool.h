#pragma once

#include "core/lab/experiment/run_result.h"

#include <QHash>

namespace lifebench::lab {

/// Finished runs, wherever they come from, by their fingerprint and seed. Any experiment can take its own from it.
class RunPool {
public:
    /// Called only if the run is wanted.
    using Loader = std::function<std::shared_ptr<const RunResult>()>;

    void add(const QString& fingerprint, Seed seed, Loader load) { m_runs[fingerprint].emplace(seed, std::move(load)); }
    void add(const Experiment& experiment, const Results& results);

    /// One that was sampled at other evaluation counts is passed over, unless it tells what stood at these.
    [[nodiscard]] Results resultsOf(const Experiment& experiment) const;

private:
    QHash<QString, std::multimap<Seed, Loader>> m_runs;
};

/// Those `results` of one experiment that are also results of another, numbered for it.
Results carriedOver(const Experiment& from, const Results& results, const Experiment& to);

} // namespace lifebench::lab
