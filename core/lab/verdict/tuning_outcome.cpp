#include "core/lab/verdict/tuning_outcome.h"

#include "core/lab/experiment/arm_names.h"
#include "core/lab/verdict/readable_numbers.h"
#include "core/text/number_text.h"

namespace lifebench::lab {

std::optional<Findings> untunedFindings(const Findings& findings) {
    const Study& study = findings.study;
    if (study.tuning.untuned.empty()) {
        return std::nullopt;
    }
    Study before{study.experiment->untuned(), study.tuning.untuned, study.table};
    if (findings.question.timeToTarget && !findings.question.target && !before.hasOptimum()) {
        return std::nullopt;
    }
    return Findings(std::move(before), findings.question);
}

std::vector<TunedArm> tunedArms(const Findings& findings) {
    const std::optional<Findings> untuned = untunedFindings(findings);
    const auto& races = findings.study.tuning.races;
    std::vector<TunedArm> arms;
    for (std::size_t arm = 0; arm < findings.arms.size() && untuned; ++arm) {
        const std::optional<std::size_t> own = findings.layout.ownArms[arm];
        const Race* const race = own ? races[*own].get() : nullptr;
        if (race == nullptr || !race->winner()) {
            continue;
        }
        TunedArm& tuned = arms.emplace_back(TunedArm{.arm = arm,
                                                     .label = findings.arms[arm].label,
                                                     .name = findings.layout.armName(arm),
                                                     .isAsGiven = race->winner() == 0U,
                                                     .before = untuned->arms[arm].spread.median,
                                                     .after = findings.arms[arm].spread.median});
        const Parameters chosen = race->parametersOf(*race->winner());
        for (const Tunable& tunable : race->tunables()) {
            tuned.settings.emplace_back(tunable.name(), tunable.valueIn(chosen));
        }
    }
    return arms;
}

QString tunedArmText(const TunedArm& tuned) {
    if (tuned.isAsGiven) {
        return Core::tr("Tuning changed nothing for %1.").arg(tuned.name);
    }
    QStringList settings;
    for (const auto& [name, value] : tuned.settings) {
        settings << name + u'=' + formatNumber(value);
    }
    const QString chosen = Core::tr("For %1, tuning chose %2.").arg(tuned.name, listOf(settings));
    return std::isnan(tuned.before) || std::isnan(tuned.after)
               ? chosen
               : chosen + u' ' +
                     Core::tr("The median went from %1 to %2.")
                         .arg(readableNumber(tuned.before, 3), readableNumber(tuned.after, 3));
}

} // namespace lifebench::lab
