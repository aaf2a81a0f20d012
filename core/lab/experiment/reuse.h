#pragma once

#include "core/lab/experiment/run_result.h"

#include <QMultiHash>

namespace lifebench::lab {

/// Identifies all that the runs of an arm depend on, apart from their seeds: model, parameters, budget, audit and
/// engine. Defaults play no part. It holds within one release, so a stored result also carries its settings.
QString fingerprintOf(const Experiment& experiment, std::size_t arm);
/// The same with these in place of an arm's parameters.
QString fingerprintOf(const Experiment& experiment, const QJsonObject& parameters);

/// The first parameter that makes other runs of two arms with the same label, in experiments on one model. May be
/// empty.
QString differingParameter(const Experiment& first, const Experiment& second);

/// Puts results, wherever they come from, into those runs of an experiment that have their fingerprint and seed.
class ResultSorter {
public:
    explicit ResultSorter(const Experiment& experiment);

    /// Whether any run that is still missing has this fingerprint and seed.
    [[nodiscard]] bool wants(const QString& fingerprint, Seed seed) const {
        return !runsFor(fingerprint, seed).empty();
    }

    /// It is passed over if it was sampled at other evaluation counts, and does not tell what stood at these.
    void offer(const QString& fingerprint, Seed seed, const std::shared_ptr<const RunResult>& result);

    [[nodiscard]] const Results& results() const { return m_results; }

private:
    [[nodiscard]] std::vector<std::size_t> runsFor(const QString& fingerprint, Seed seed) const;

    Experiment m_experiment;
    std::vector<std::int64_t> m_points;
    QMultiHash<QString, std::size_t> m_arms;
    Results m_results;
};

/// Those `results` of one experiment that are also results of another, numbered for it.
Results carriedOver(const Experiment& from, const Results& results, const Experiment& to);

/// For each arm of one experiment, whether the other has it too.
std::vector<bool> armsKept(const Experiment& from, const Experiment& to);

/// Whether every run of `narrower` is a run of `wider`.
bool extends(const Experiment& wider, const Experiment& narrower);

} // namespace lifebench::lab
