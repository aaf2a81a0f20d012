#include "core/lab/experiment/shard.h"

#include <QRegularExpression>

namespace lifebench {

Shard Shard::fromText(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d{1,7})/(\d{1,7})\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const Shard shard{match.captured(1).toUInt(), match.captured(2).toUInt()};
    if (shard.index >= shard.count) {
        throw InputError(Core::tr("the shard \"%1\" must be I/N, with I from 0 to N - 1").arg(excerpt(text)));
    }
    return shard;
}

bool Shard::holds(const lab::Experiment& experiment, std::size_t run) const {
    if (experiment.tuning.runs == 0) {
        return run % count == index;
    }
    const std::size_t arms = experiment.armCount();
    const std::size_t arm = experiment.armOf(run);
    const std::size_t sharers = count > arms ? (count - 1 - arm) / arms + 1 : 1;
    return tunes(experiment, arm) && experiment.repeatOf(run) % sharers == index / arms;
}

} // namespace lifebench
