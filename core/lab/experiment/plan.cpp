#include "core/lab/experiment/plan.h"

#include "core/lab/experiment/arm_names.h"
#include "core/lab/experiment/grounds.h"
#include "core/lab/experiment/runner.h"
#include "core/statistics/comparison.h"
#include "core/statistics/distributions.h"
#include "core/text/amount_text.h"

#include <QElapsedTimer>

#include <cmath>
#include <numbers>

namespace lifebench::lab {
namespace {

QString tooFewOf(std::size_t repeats, std::size_t needed, double level) {
    return repeats >= needed
               ? QString()
               : Core::tr("Too few repeats: %1 can never reach p < %3 in this design. It needs at least %2.")
                     .arg(QString::number(repeats), QString::number(needed), localNumber(level, 3));
}

bool hasEffect(const Experiment& experiment, const QString& key, std::size_t arm) {
    return experiment.preset.model->info().parameters.at(key).isUsed(experiment.presetOf(arm).parameters);
}

/// The levels of another factor under which `key` has no effect in any arm.
QStringList levelsIgnoring(const Experiment& experiment, const QString& key, std::size_t other) {
    std::vector<bool> used(experiment.factors[other].levels.size());
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        const std::size_t level = experiment.levelOf(arm, other);
        used[level] = used[level] || hasEffect(experiment, key, arm);
    }
    QStringList labels;
    for (std::size_t level = 0; level < used.size(); ++level) {
        if (!used[level]) {
            labels << experiment.factors[other].levels[level].label;
        }
    }
    return labels;
}

QStringList idleInVaried(const Experiment& experiment, std::size_t factor) {
    const QString key = experiment.factors[factor].levels.front().changes.front().key;
    if (std::ssize(levelsIgnoring(experiment, key, factor)) == std::ssize(experiment.factors[factor].levels)) {
        return {Core::tr("%1 has no effect under the other settings, so its arms cannot differ.").arg(key)};
    }
    QStringList found;
    for (std::size_t other = 0; other < experiment.factors.size(); ++other) {
        if (const QStringList labels = levelsIgnoring(experiment, key, other); other != factor && !labels.isEmpty()) {
            found << Core::tr("%1 has no effect with %2, so there its arms cannot differ.").arg(key, listOf(labels));
        }
    }
    return found;
}

QStringList idleInListedArms(const Experiment& experiment) {
    QStringList found;
    const std::vector<Level>& levels = experiment.factors.front().levels;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (const Change& change : levels[level].changes) {
            bool used = false;
            for (std::size_t arm = level; arm < experiment.armCount() && !used; arm += levels.size()) {
                used = hasEffect(experiment, change.key, arm);
            }
            if (!used) {
                found << Core::tr("%1 has no effect in the arm \"%2\".").arg(change.key, levels[level].label);
            }
        }
    }
    return found;
}

/// The seconds that one run takes on one thread, from as much of it as fits into a short while.
std::optional<double> secondsOfRun(const Experiment& experiment, std::size_t number,
                                   const std::vector<std::int64_t>& points, const Interrupt& interrupt) {
    constexpr double shortWhile = 0.015;
    QElapsedTimer clock;
    clock.start();
    const auto elapsed = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e9; };
    ExperimentRun run(experiment, number, points);
    const double starting = elapsed();
    const double shareAtStart = run.progress();
    // Under a budget of evaluations, a flock gets nowhere until its first generation ends.
    while (!run.isOver() && (elapsed() < starting + shortWhile || run.progress() == shareAtStart)) {
        if (!run.advance(interrupt)) {
            return std::nullopt;
        }
    }
    const double stepping = elapsed() - starting;
    std::ignore = run.result();
    return elapsed() + (run.isOver() ? 0 : stepping * (1 - run.progress()) / (run.progress() - shareAtStart));
}

} // namespace

bool countsInSomeArm(const Experiment& experiment, const QString& key) {
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        if (hasEffect(experiment, key, arm)) {
            return true;
        }
    }
    return false;
}

int neededRepeats(const Experiment& experiment, bool againstControl) {
    const std::size_t groups = experiment.groupCount();
    if (againstControl || groups <= mostGroupsForAllPairs) {
        return static_cast<int>(fewestPairsFor(experiment.panelCount() * testsAmong(groups, againstControl)));
    }
    // So many are judged by their ranks, and the critical difference must be less than that of the first and the last.
    const auto k = static_cast<double>(groups);
    const double q = nemenyiQ(groups, defaultAlpha / static_cast<double>(experiment.panelCount()));
    return static_cast<int>(q * q * k * (k + 1) / (6 * (k - 1) * (k - 1))) + 1;
}

QString tooFewRepeats(std::size_t repeats, std::size_t tests, double level) {
    return tests == 0 ? QString() : tooFewOf(repeats, fewestPairsFor(tests, level), level);
}

QString notComparable(const MetricSpec& metric) {
    return metric.comparable ? QString()
                             : Core::tr("“%1” is scaled within each run, so it cannot be compared between runs, and "
                                        "there is no verdict. Choose another metric.")
                                   .arg(metricTitle(metric));
}

QString knownGround(const Experiment& experiment) {
    return testsOnKnownGround(experiment)
               ? Core::tr("Some champions are tested on ground that they were bred on, so not all of it is unseen.")
               : QString();
}

QStringList idleSettings(const Experiment& experiment) {
    QStringList found;
    for (std::size_t factor = 0; factor < experiment.factors.size(); ++factor) {
        if (!experiment.factors[factor].key.isEmpty()) {
            found += idleInVaried(experiment, factor);
        } else if (factor == 0) { // A listed panel is a whole preset, with all that it does not use.
            found += idleInListedArms(experiment);
        }
    }
    found.removeDuplicates();
    return found;
}

QStringList designWarnings(const Experiment& experiment, bool againstControl) {
    QStringList found{tooFewOf(static_cast<std::size_t>(experiment.mostRepeats()),
                               static_cast<std::size_t>(neededRepeats(experiment, againstControl)), defaultAlpha),
                      notComparable(experiment.testedMetric()), knownGround(experiment)};
    found.removeAll(QString());
    return found + idleSettings(experiment);
}

std::optional<double> estimateSeconds(const Experiment& experiment, const std::vector<std::size_t>& runs,
                                      std::size_t count, const Interrupt& interrupt) {
    if (count == 0) {
        return 0;
    }
    constexpr std::size_t mostTries = 32;
    constexpr qint64 mostMilliseconds = 400;
    constexpr std::size_t runsPerTry = 10;
    const std::size_t tries = std::min({mostTries, experiment.armCount(), count / runsPerTry + 1});
    const std::vector<std::int64_t> points = experiment.samplePoints();
    QElapsedTimer clock;
    clock.start();
    std::optional<double> seconds = 0;
    std::size_t tried = 0;
    withThreads(1, [&] {
        for (; seconds && tried < tries && !clock.hasExpired(mostMilliseconds); ++tried) {
            // Steps of the golden ratio spread over the arms evenly, however few of them there is time for.
            const double share = std::fmod(0.5 + static_cast<double>(tried) * std::numbers::phi, 1.0);
            const auto place =
                static_cast<std::size_t>(share * static_cast<double>(std::min(runs.size(), experiment.armCount())));
            const std::optional<double> one =
                secondsOfRun(experiment, runs.empty() ? 0 : runs[place], points, interrupt);
            seconds = one ? std::optional(*seconds + *one) : std::nullopt;
        }
    });
    if (!seconds) {
        return std::nullopt;
    }
    return *seconds / static_cast<double>(tried) * static_cast<double>(count) /
           static_cast<double>(std::min(threadCount(), count));
}

QString durationText(double seconds) {
    if (seconds < 120) {
        return Core::tr("about %1 s").arg(std::max(1.0, std::round(seconds)));
    }
    return seconds < 7200 ? Core::tr("about %1 min").arg(std::round(seconds / 60))
                          : Core::tr("about %1 h").arg(std::round(seconds / 3600));
}

} // namespace lifebench::lab
