#include "core/formats/lab/shard_merge.h"

#include "core/formats/lab/experiment_difference.h"

namespace lifebench {

StoredExperiment mergeShards(const QStringList& folders) {
    const StoredExperiment first = readExperimentFolder(folders.front());
    lab::Study merged{first.experiment.design()};
    QStringList notices;
    lab::RunPool pool;
    const std::size_t count = first.shard.count;
    std::map<std::size_t, QString> folderOf;
    QStringList faults;
    for (const QString& folder : folders) {
        const StoredExperiment part = &folder == &folders.front() ? first : readExperimentFolder(folder);
        notices << part.notices;
        const QString difference =
            part.shard.count == count ? differenceBetween(first.experiment, part.experiment) : QStringLiteral("shard");
        if (!difference.isEmpty()) {
            faults << Core::tr("%1 does not match %2 (\"%3\" differs)").arg(folder, folders.front(), difference);
            continue;
        }
        merged.looks = part.looks;
        if (!folderOf.emplace(part.shard.index, folder).second) {
            faults
                << Core::tr("%1 and %2 are both shard %3").arg(folderOf[part.shard.index], folder, part.shard.text());
        } else if (const std::size_t left = part.tally().toGo; left > 0) {
            faults << Core::tr("shard %1 in %2 is unfinished, with runs to go: %3")
                          .arg(part.shard.text(), folder, QString::number(left));
        }
        for (const lab::Stage& stage : lab::stagesIn(part.study())) {
            pool.add(stage.experiment, stage.results);
        }
    }
    constexpr qsizetype mostFaults = 20;
    for (std::size_t index = 0; index < count && faults.size() < mostFaults; ++index) {
        if (!folderOf.contains(index)) {
            faults << Core::tr("shard %1 is missing").arg(Shard{index, count}.text());
        }
    }
    if (!faults.isEmpty()) {
        throw InputError((QStringList{faults.join("; ")} + notices).join(u'\n'));
    }
    lab::takeStock(merged, pool);
    return StoredExperiment::of(std::move(merged), {}, notices);
}

} // namespace lifebench
