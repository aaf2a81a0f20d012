#include "core/lab/verdict/fairness_cautions.h"

#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/keys.h"
#include "core/lab/experiment/arm_names.h"
#include "core/lab/experiment/grounds.h"
#include "core/lab/experiment/plan.h"
#include "core/lab/verdict/arm_settings.h"
#include "core/parameters/foreign_name.h"

#include <set>

namespace lifebench::lab {
namespace {

QString stoppedEarly(const Study& study) {
    return study.experiment && study.isComplete() && study.experiment->repeats < study.experiment->mostRepeats()
               ? Core::tr(
                     "It stopped after %1 of %2 repeats, when the winners were clear. That tends to overstate their lead.")
                     .arg(study.experiment->repeats)
                     .arg(study.experiment->mostRepeats())
               : QString();
}

QString oneLandscape(const Findings& findings) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    if (!experiment || !experiment->perRepeat.isEmpty() || findings.layout.groups.size() < 2) {
        return {};
    }
    QStringList landscapes;
    for (std::size_t arm = 0; arm < experiment->armCount(); ++arm) {
        const Preset preset = experiment->presetOf(arm);
        if (const QString key = landscapeKeyOf(preset); !key.isEmpty()) {
            landscapes << key + u'=' + valueToText(preset.parameters.value(key));
            landscapes.removeDuplicates();
        }
    }
    return landscapes.size() == 1
               ? Core::tr(
                     "This rests on one landscape (%1), and another could change the order. Give each repeat its own.")
                     .arg(landscapes.front())
               : QString();
}

QString nothingToTune(const Findings& findings) {
    QStringList names;
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        const std::optional<std::size_t> own = findings.layout.ownArms[arm];
        const auto& races = findings.study.tuning.races;
        if (own && *own < races.size() && races[*own] && races[*own]->runsInAll() == 0) {
            names << findings.layout.groups[findings.layout.groupOf(arm)].words;
        }
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString() : Core::tr("%1 had no setting to tune, and ran as given.").arg(shortList(names));
}

/// A user's own algorithm is told all objectives, so nothing is known of it.
QString firstObjectiveOnly(const Findings& findings) {
    QStringList names;
    for (std::size_t arm = 0; arm < findings.arms.size() && findings.metric.key == u"hypervolume"; ++arm) {
        if (const std::optional<std::size_t> own = findings.layout.ownArms[arm]) {
            const Parameters parameters = findings.study.experiment->presetOf(*own).parameters;
            if (!isForeign(parameters.choice(evolution::keys::algorithm)) &&
                !evolution::algorithmKindOf(parameters).needsObjectives) {
                names << findings.layout.groups[findings.layout.groupOf(arm)].words;
            }
        }
    }
    names.removeDuplicates();
    return names.isEmpty()
               ? QString()
               : Core::tr("%1 pursued only the first objective, but the hypervolume counts all.").arg(shortList(names));
}

QString untuned(const Findings& findings, const Verdict& verdict) {
    if (findings.study.experiment && findings.study.experiment->tuning.runs > 0) {
        return {};
    }
    for (std::size_t panel = 0; panel < verdict.panels.size(); ++panel) {
        std::set<QString> methods;
        for (const std::size_t arm : findings.panels[panel].arms) {
            if (const std::optional<std::size_t> own = findings.layout.ownArms[arm];
                own && verdict.panels[panel].differ) {
                methods.insert(methodOf(findings.study.experiment->presetOf(*own)));
            }
        }
        if (methods.size() > 1) {
            return Core::tr("The methods were not tuned, and other settings could change their order.");
        }
    }
    return {};
}

} // namespace

std::vector<Caution> fairnessCautions(const Findings& findings, const Verdict& verdict) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    return {{"known_ground", experiment ? knownGround(*experiment) : QString()},
            {"one_landscape", oneLandscape(findings)},
            {"first_objective", firstObjectiveOnly(findings)},
            {"stopped_early", stoppedEarly(findings.study)},
            {"nothing_to_tune", nothingToTune(findings)},
            {"untuned", untuned(findings, verdict)}};
}

} // namespace lifebench::lab
