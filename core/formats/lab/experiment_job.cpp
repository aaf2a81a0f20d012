#include "core/formats/lab/experiment_job.h"

#include "core/formats/lab/journal.h"
#include "core/formats/own/experiment_file.h"

#include <QJsonDocument>

namespace lifebench {

bool makeMissingRuns(ExperimentFolder& folder, Job& job, const Onlooker& onlooker, const lab::Question& question) {
    std::vector<lab::Errand> errands;
    std::optional<lab::Batch<lab::FinishedRun>> batch;
    std::size_t done = 0;
    std::size_t all = 0;
    const auto lookAhead = [&] {
        const StoredExperiment& stored = folder.stored();
        all = done + stored.tally().toGo;
        if (onlooker.onStock) {
            onlooker.onStock(stored.study());
        }
    };
    const auto keep = [&](lab::FinishedRun run) {
        const auto result = std::make_shared<const lab::RunResult>(std::move(run.result));
        folder.add(errands[run.errand], result);
        job.report(++done, all);
        if (onlooker.onRun) {
            onlooker.onRun(result, errands[run.errand].isReported);
        }
    };
    const auto advance = [&](const Interrupt& interrupt) {
        // A batch that was paused keeps the runs that are under way.
        while (batch || !(errands = lab::errandsOf(folder.stored().study(), folder.stored().shard)).empty()) {
            if (!batch) {
                batch = lab::batchOf(errands);
            }
            const bool isWhole = batch->run(interrupt, keep);
            folder.takeStock();
            lookAhead();
            if (!isWhole) {
                break;
            }
            batch.reset();
        }
        folder.writeTables(question);
        return !batch;
    };
    lookAhead();
    return job.carryOut(advance);
}

QByteArrayList waitingOrders(const ExperimentFolder& folder) {
    constexpr qsizetype most = 2048; // Those of a million runs would take a minute and gigabytes.
    QByteArrayList orders;
    for (const auto& [experiment, runs, isReported] : lab::errandsOf(folder.stored().study(), folder.stored().shard)) {
        QJsonArray points;
        std::ranges::transform(experiment.samplePoints(), std::back_inserter(points),
                               [](std::int64_t point) { return qint64{point}; });
        for (const std::size_t run : runs) {
            if (orders.size() == most) {
                return orders;
            }
            orders << QJsonDocument(
                          QJsonObject{{"settings", settingsOfArm(experiment, experiment.armOf(run))},
                                      {"seed", static_cast<qint64>(experiment.seedOf(experiment.repeatOf(run)))},
                                      {"points", points},
                                      {"keeps_only_ends", experiment.keepsOnlyEnds}})
                          .toJson(QJsonDocument::Compact);
        }
    }
    return orders;
}

QByteArray carryOutOrder(const QByteArray& order, const Interrupt& interrupt) {
    const QJsonObject parts = QJsonDocument::fromJson(order).object();
    lab::Experiment alone = experimentFromJson(parts["settings"].toObject());
    alone.firstSeed = static_cast<Seed>(parts["seed"].toInteger());
    alone.keepsOnlyEnds = parts["keeps_only_ends"].toBool();
    std::vector<std::int64_t> points;
    for (const auto& point : parts["points"].toArray()) {
        points.push_back(point.toInteger());
    }
    const std::optional<lab::RunResult> result = lab::ExperimentRun(alone, 0, points).finish(interrupt);
    return result ? journalLine(alone, *result) : QByteArray();
}

} // namespace lifebench
