#include "core/formats/lab/experiment_difference.h"

#include "core/formats/own/experiment_file.h"
#include "core/lab/experiment/reuse.h"

namespace lifebench {
namespace {

/// Without what only names or shows it.
QJsonObject essenceOf(lab::Experiment experiment) {
    for (lab::Factor& factor : experiment.factors) {
        for (lab::Level& level : factor.levels) {
            level.name.clear();
        }
    }
    QJsonObject settings = experimentToJson(experiment);
    for (const char* key : {"name", "notes", "view"}) {
        settings.remove(key);
    }
    return settings;
}

} // namespace

QString differenceBetween(const lab::Experiment& first, const lab::Experiment& second) {
    const QJsonObject a = essenceOf(first);
    const QJsonObject b = essenceOf(second);
    // Those that an extension may change come last.
    for (const QString& key :
         QStringList{"model", "engine", "seed", "steps", "evaluations", "audit", "parameters", "tune", "tune_keys",
                     "steered_by", "per_repeat", "test", "arms", "panels", "vary", "repeats"} +
             a.keys() + b.keys()) {
        if (key != u"parameters" && a[key] != b[key]) {
            return key;
        }
        if (const QString own =
                key == u"parameters" && a[key] != b[key] ? lab::differingParameter(first, second) : QString();
            !own.isEmpty()) {
            return key + u'.' + own;
        }
    }
    return {};
}

} // namespace lifebench
