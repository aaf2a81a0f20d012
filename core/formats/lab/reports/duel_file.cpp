#include "core/formats/lab/reports/duel_file.h"

#include "core/models/ecosystem/ecosystem_model.h"
#include "core/text/json_text.h"

namespace lifebench {
namespace {

QJsonObject sharesJson(const lab::Shares& shares) {
    QJsonArray each;
    std::ranges::copy(shares.each, std::back_inserter(each));
    return {{"share", shares.mean}, {"interval", QJsonArray{shares.low, shares.high}}, {"shares", each}};
}

} // namespace

lab::Duelist duelistOf(const Opened& opened, std::optional<Step> step) {
    if (opened.preset.model != &ecosystem::model()) {
        throw InputError(Core::tr("a duel needs two populations of ecosystems"));
    }
    if (opened.run) {
        return lab::Duelist::of(*opened.run, step);
    }
    if (!opened.isGenomeFile()) {
        return lab::Duelist::of(opened.preset, step.value_or(0));
    }
    if (step.value_or(0) == 0) {
        return lab::Duelist::of(opened.preset, ecosystem::genomesFromJson(opened.genomes));
    }
    return {{opened.preset, {opened.preset.model->info().replacementByGenomes(opened.genomes).event}}, *step};
}

QByteArray duelJson(const lab::DuelResult& result, const lab::DuelOptions& options) {
    QJsonObject object = sharesJson(result.shares);
    object["control"] = result.control ? QJsonValue(sharesJson(*result.control)) : QJsonValue();
    object["verdict"] = result.verdict("A", "B");
    object["steps"] = qint64{options.steps};
    object["seed"] = static_cast<qint64>(options.seed);
    return formatJson(object, {"share", "interval", "shares", "control", "verdict"});
}

} // namespace lifebench
