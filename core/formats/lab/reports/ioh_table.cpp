#include "core/formats/lab/reports/ioh_table.h"

#include "core/formats/tables/data_csv.h"

#include "core/lab/experiment/grounds.h"
#include "core/lab/verdict/targets.h"

#include <set>

namespace lifebench {
namespace {

/// The cells environment, algorithm and dimension. The first and the last say what the task is, so no setting of the
/// task is a part of an algorithm's name.
QStringList identityOfArm(const lab::Experiment& experiment, std::size_t arm) {
    const Preset preset = experiment.presetOf(arm);
    const QString problemKey = preset.parameters.declares("problem") ? "problem" : "environment";
    const QString sizeKey = "length";
    const auto valueOr = [&](const QString& key, const QString& fallback) {
        return preset.parameters.declares(key) ? valueToText(preset.parameters.value(key)) : fallback;
    };
    QStringList task{valueOr(problemKey, preset.model->info().id)};
    QStringList algorithm;
    for (std::size_t index = 0; index < experiment.factors.size(); ++index) {
        const lab::Factor& factor = experiment.factors[index];
        const lab::Level& level = factor.levels[experiment.levelOf(arm, index)];
        // The same value twice is told apart by its label alone.
        bool isMethod = factor.key.isEmpty() || level.label != valueToText(level.changes.front().value);
        for (const Change& change : level.changes) {
            if (!lab::setsTheTask(preset.model->info().parameters, change.key)) {
                isMethod = true;
            } else if (change.key != problemKey && change.key != sizeKey) {
                task << change.address() + u'=' + valueToText(change.value);
            }
        }
        algorithm += isMethod ? QStringList{level.label} : QStringList();
    }
    return {textCell(task.join(u' ')), textCell(algorithm.isEmpty() ? "base" : algorithm.join(u' ')),
            valueOr(sizeKey, "1")};
}

/// The counts of any of the courses, from the first at which all have a value.
std::vector<double> sharedCounts(const std::vector<std::vector<lab::Moment>>& courses) {
    std::set<double> counts;
    double first = 1;
    for (const std::vector<lab::Moment>& course : courses) {
        first = std::max(first, course.front().time);
        for (const lab::Moment& moment : course) {
            counts.insert(moment.time);
        }
    }
    return {counts.lower_bound(first), counts.end()};
}

QByteArray rowsOfArm(const lab::Experiment& experiment, const lab::Results& results, std::size_t arm,
                     const QString& metric) {
    const FitnessReading reading = experiment.presetOf(arm).readingOf(metric);
    std::vector<std::size_t> repeats;
    std::vector<std::vector<lab::Moment>> courses;
    for (std::size_t run = arm; run < results.size(); run += experiment.armCount()) {
        if (std::vector<lab::Moment> course =
                results[run] ? lab::courseOf(*results[run], metric, Evolving::evaluationsMetric.toString(), reading)
                             : std::vector<lab::Moment>();
            !course.empty()) {
            repeats.push_back(experiment.repeatOf(run));
            courses.push_back(std::move(course));
        }
    }
    const std::vector<double> counts = sharedCounts(courses);
    const QStringList identity = identityOfArm(experiment, arm);
    QByteArray rows;
    for (std::size_t index = 0; index < courses.size(); ++index) {
        const QByteArray rest = ',' + csvLine(identity + QStringList{QString::number(repeats[index] + 1)});
        auto moment = courses[index].cbegin();
        for (const double count : counts) {
            // Where a count was sampled several times, as a flock's is, the first sample is the one that completed it.
            while (moment->time < count && moment + 1 != courses[index].cend() && (moment + 1)->time <= count) {
                ++moment;
            }
            rows += formatNumber(count).toLatin1() + ',' + formatNumber(moment->value).toLatin1() + rest;
        }
    }
    return rows;
}

} // namespace

QByteArray iohAnalyzerCsv(const lab::Experiment& experiment, const lab::Results& results) {
    if (!experiment.evolves()) {
        return {};
    }
    const bool hasCourse = experiment.sampledColumns().contains(experiment.metric) &&
                           experiment.metric != lab::solvedMetric && experiment.metric != Evolving::evaluationsMetric;
    const QString metric = hasCourse ? experiment.metric : experiment.presetOf(0).mainMetric();
    QByteArray csv = csvLine({"evaluations", metric, "environment", "algorithm", "dimension", "run"});
    for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
        csv += rowsOfArm(experiment, results, arm, metric);
    }
    return csv;
}

} // namespace lifebench
