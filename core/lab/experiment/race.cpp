#include "core/lab/experiment/race.h"

#include <array>

namespace lifebench::lab {
namespace {

/// From an experiment's first seed to that of its tuning, which thus lies beyond the seeds of any reported run.
constexpr Seed tuningSeedOffset = 1'500'000'000;

std::size_t runsIn(std::span<const Round> rounds) {
    std::size_t runs = 0;
    for (std::size_t seeds = 0; const Round& round : rounds) {
        runs += round.candidates * (round.seeds - std::exchange(seeds, round.seeds));
    }
    return runs;
}

/// Each round but the first costs about the same. What is left of the runs goes to the last. Empty if they are too few.
std::vector<Round> halving(std::size_t candidates, std::size_t runs) {
    std::vector<Round> rounds{{candidates, 2}};
    while (rounds.back().candidates > 2) {
        rounds.push_back({(rounds.back().candidates + 1) / 2, 2 * rounds.back().seeds - 1});
    }
    if (runsIn(rounds) > runs) {
        return {};
    }
    // The last round has two candidates, so an odd run needs an earlier round to take one more seed.
    const auto odd = std::ranges::find_if(rounds.rbegin(), rounds.rend(),
                                          [](const Round& each) { return each.candidates % 2 == 1; });
    if (const std::size_t left = runs - runsIn(rounds);
        left % 2 == 1 && odd != rounds.rend() && odd->candidates <= left) {
        std::for_each(rounds.rbegin(), odd + 1, [](Round& each) { ++each.seeds; });
    }
    rounds.back().seeds += (runs - runsIn(rounds)) / 2;
    return rounds;
}

/// Higher is better. Runs that tie, as those do that all reach an optimum or all miss it, are told apart by the best
/// fitness, and then by how soon they had it.
std::array<double, 3> meritOf(const RunResult& run, const MetricSpec& metric) {
    constexpr double worst = -std::numeric_limits<double>::infinity();
    const double value = run.finalValue(metric.key);
    const double merit = std::isfinite(value) ? (metric.better == Better::Higher ? value : -value) : worst;
    if (run.improvements.empty()) {
        return {merit, worst, worst};
    }
    return {merit, run.improvements.back().score, -static_cast<double>(run.improvements.back().evaluations)};
}

} // namespace

std::vector<Round> roundsFor(std::size_t runs, std::size_t mostCandidates) {
    constexpr std::size_t fewestForHalving = 12;
    if (const std::size_t candidates = std::min(runs, mostCandidates); candidates < 2 || runs < fewestForHalving) {
        return candidates < 2 ? std::vector<Round>() : std::vector<Round>{{candidates, runs / candidates}};
    }
    std::vector<Round> rounds;
    for (std::size_t candidates = std::min(runs / 2, mostCandidates); candidates >= 2 && runsIn(rounds) != runs;
         --candidates) {
        rounds = halving(candidates, runs);
    }
    return rounds;
}

QString tuningMetricOf(const Experiment& experiment) {
    return experiment.steeringMetric == testMetric ? experiment.presetOf(0).mainMetric() : experiment.steeringMetric;
}

Race::Race(const Experiment& design, std::size_t arm) : m_arm(design.alone(arm)), m_tunables(tunablesOf(design, arm)) {
    m_arm.metric = tuningMetricOf(design);
    m_arm.audit = m_arm.metric.endsWith(auditSuffix);
    m_arm.tests.clear();
    m_arm.firstSeed = design.seedOf(0) + tuningSeedOffset;
    m_arm.keepsOnlyEnds = true;
    // An arm that does not measure the metric has no setting that is better at it.
    if (std::ranges::count(m_arm.metrics(), m_arm.metric, &MetricSpec::key) == 0) {
        m_tunables.clear();
    }

    const auto runs = static_cast<std::size_t>(design.tuning.runs);
    std::vector<Changes> drawn = m_tunables.empty()
                                     ? std::vector<Changes>(1)
                                     : candidatesOf(design, arm, roundsFor(runs, runs).front().candidates);
    m_rounds = roundsFor(runs, drawn.size());
    drawn.resize(m_rounds.empty() ? 1 : m_rounds.front().candidates);
    for (Changes& settings : drawn) {
        m_survivors.push_back(m_candidates.size());
        m_candidates.push_back({std::move(settings)});
    }
    openRound();
}

void Race::takeStock(const RunPool& pool) {
    while (!m_winner) {
        Stage& stage = m_stages.back();
        stage.results = pool.resultsOf(stage.experiment);
        if (finishedCount(stage.results) < stage.results.size()) {
            return;
        }
        judgeRound();
        openRound();
    }
}

void Race::openRound() {
    if (m_stages.size() == m_rounds.size()) {
        m_winner = m_survivors.front();
        return;
    }
    const Round& round = m_rounds[m_stages.size()];
    m_survivors.resize(round.candidates);
    std::ranges::sort(m_survivors);
    Experiment next = m_arm;
    next.repeats = static_cast<int>(round.seeds);
    Factor& listed = next.factors.emplace_back();
    for (const std::size_t candidate : m_survivors) {
        listed.levels.push_back({QString::number(candidate), m_candidates[candidate].settings});
    }
    m_stages.push_back({next, Results(next.runCount())});
}

/// Puts the survivors in order of their ranks on each seed. A tie goes to the earlier, and so to the given setting.
void Race::judgeRound() {
    const Stage& stage = m_stages.back();
    const MetricSpec metric = m_arm.testedMetric();
    const std::size_t count = m_survivors.size();
    std::vector<std::ptrdiff_t> rankSums(m_candidates.size());
    for (std::size_t seed = 0; seed * count < stage.results.size(); ++seed) {
        std::vector<std::array<double, 3>> merits;
        for (std::size_t place = 0; place < count; ++place) {
            const RunResult& run = *stage.results[seed * count + place];
            merits.push_back(meritOf(run, metric));
            std::vector<double>& scores = m_candidates[m_survivors[place]].scores;
            scores.resize(seed);
            scores.push_back(run.finalValue(metric.key));
        }
        std::vector rising = merits;
        std::ranges::sort(rising);
        for (std::size_t place = 0; place < count; ++place) {
            const auto [first, last] = std::ranges::equal_range(rising, merits[place]);
            rankSums[m_survivors[place]] += (first - rising.begin()) + (last - rising.begin());
        }
    }
    std::ranges::stable_sort(m_survivors, std::greater(), [&](std::size_t candidate) { return rankSums[candidate]; });
}

Parameters Race::parametersOf(std::size_t candidate) const {
    return m_arm.preset.model->changed(m_arm.preset.parameters, m_candidates[candidate].settings, m_arm.preset.seed);
}

std::size_t Race::runsInAll() const {
    return runsIn(m_rounds);
}

std::size_t Race::runsMade() const {
    return runsIn(std::span(m_rounds).first(m_stages.size())) -
           (m_winner ? 0 : missingRuns(m_stages.back().results).size());
}

} // namespace lifebench::lab
