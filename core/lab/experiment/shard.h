#pragma once

#include "core/lab/experiment/experiment.h"

namespace lifebench {

/// A share of an experiment's runs: those whose number leaves `index` when divided by `count`. A tuned experiment is
/// shared out by arms instead, since an arm's runs wait for its tuning. Shards that share an arm each tune it.
struct Shard {
    std::size_t index = 0;
    std::size_t count = 1;

    /// Reads `I/N`. Throws InputError.
    static Shard fromText(const QString& text);

    [[nodiscard]] QString text() const { return QStringLiteral("%1/%2").arg(index).arg(count); }
    [[nodiscard]] bool tunes(const lab::Experiment& experiment, std::size_t arm) const {
        return arm % count == index % experiment.armCount();
    }
    [[nodiscard]] bool holds(const lab::Experiment& experiment, std::size_t run) const;

    bool operator==(const Shard&) const = default;
};

} // namespace lifebench
