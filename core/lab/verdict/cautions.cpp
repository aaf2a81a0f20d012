#include "core/lab/verdict/cautions.h"

#include "core/lab/experiment/plan.h"
#include "core/lab/verdict/arm_settings.h"
#include "core/lab/verdict/fairness_cautions.h"
#include "core/lab/verdict/readable_numbers.h"
#include "core/models/creatures/trial/keys.h"

#include <set>

namespace lifebench::lab {
namespace {

// Each of these gives the text of one caution, which is empty if it does not apply.

QString provisional(const Study& study) {
    return study.isComplete() ? QString()
                              : Core::tr("Provisional: %1 of %2 runs have finished.")
                                    .arg(finishedCount(study.results))
                                    .arg(study.results.size());
}

QString tooFewRuns(const Findings& findings, const std::vector<Judgement>& judgements) {
    if (findings.comparisons.empty() || std::ranges::any_of(judgements, &Judgement::canDecide)) {
        return {};
    }
    const Comparison& largest = *std::ranges::max_element(findings.comparisons, {}, &Comparison::countA);
    const QString repeats = tooFewRepeats(largest.countA, findings.comparisons.size(), findings.level());
    return largest.paired && !repeats.isEmpty() ? repeats
                                                : Core::tr("Too few runs: no test within a panel can reach p < %1.")
                                                      .arg(readableNumber(findings.level(), 3));
}

QString laterLook(const Findings& findings) {
    const bool isStaged = findings.study.experiment && findings.study.experiment->repeatLimit;
    return findings.study.look() == 1
               ? QString()
               : (isStaged ? Core::tr("This is look %1 at a study that grows in stages, so a difference needs p < %2.")
                           : Core::tr("This is look %1 at a study that was extended, so a difference needs p < %2."))
                     .arg(QString::number(findings.study.look()), readableNumber(findings.level(), 3));
}

QString unequalCounts(const Findings& findings) {
    std::set<double> counts;
    for (const Panel& panel : findings.panels) {
        if (panel.commonCount) {
            counts.insert(*panel.commonCount);
        }
    }
    if (counts.empty()) {
        return {};
    }
    if (findings.question.perStep) {
        return Core::tr("The arms are judged at the ends of their runs, although they spent unequal evaluations.");
    }
    const QString first = readableNumber(*counts.begin());
    const QString count =
        counts.size() == 1 ? first : Core::tr("%1 to %2").arg(first, readableNumber(*counts.rbegin()));
    return findings.study.experiment
               ? Core::tr(
                     "The arms spend unequal evaluations in a step, so they are judged at the %1 that all runs reached.")
                     .arg(count)
               : Core::tr("The curves differ in length, so they are judged at the time that all arms reached, %1.")
                     .arg(count);
}

QString scoresApart(const Findings& findings) {
    return findings.layout.keepsScoresApart
               ? Core::tr(
                     "Arms that differ in what is scored are panels, and are not ranked against each other on “%1”.")
                     .arg(metricTitle(findings.metric))
               : QString();
}

/// "Cannot be told apart" must not be taken for "as good" where the problem was merely too easy for its budget.
QString ceiling(const Findings& findings, const Verdict& verdict) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    const auto mostlySolves = [](const RankedArm& arm) { return 2 * arm.successes.value_or(0) > arm.runs; };
    const auto isTooEasy = [&](const PanelVerdict& panel) {
        return std::ranges::count_if(panel.arms, mostlySolves) > 1;
    };
    return experiment && !findings.question.target && findings.compared.key == experiment->presetOf(0).mainMetric() &&
                   std::ranges::any_of(verdict.panels, isTooEasy)
               ? Core::tr("Several arms mostly end at the optimum, so compare their time to it.")
               : QString();
}

QString changingPlaces(const Findings& findings) {
    std::set<Stretch> wins;
    for (const Comparison& row : findings.comparisons) {
        if (const std::size_t winner = row.winner(findings.compared.better); findings.isClear(row)) {
            const std::size_t loser = row.groupA + row.groupB - winner;
            if (wins.contains({loser, winner})) {
                return Core::tr("The overall order does not hold everywhere: some arms clearly change places.");
            }
            wins.emplace(winner, loser);
        }
    }
    return {};
}

/// `text` with the names of the groups in which some arm of ours passes the test.
QString aboutGroups(const Findings& findings, const QString& text,
                    const std::function<bool(const Preset&, const ArmSummary&)>& test) {
    QStringList names;
    for (std::size_t arm = 0; arm < findings.arms.size(); ++arm) {
        const std::optional<std::size_t> own = findings.layout.ownArms[arm];
        if (own && test(findings.study.experiment->presetOf(*own), findings.arms[arm])) {
            names << findings.layout.groups[findings.layout.groupOf(arm)].words;
        }
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString() : text.arg(shortList(names));
}

/// Whether a generation that chose parents had no fitness above 0. The last one chose none.
bool bredWithoutWeights(const RunResult* run) {
    const DataTable& history = run->bySteps;
    const QStringView best = history.columns.contains(u"best_fitness") ? u"best_fitness" : u"generation_best";
    for (std::size_t row = 0; row + 1 < history.rowCount(); ++row) {
        if (cellOf(history, row, best) <= 0 && cellOf(history, row, Evolving::evaluationsMetric) > 0) {
            return true;
        }
    }
    return false;
}

QString zeroWeights(const Findings& findings) {
    return aboutGroups(
        findings,
        Core::tr("%1 had a generation with no fitness above 0, in which proportional selection chose parents blindly."),
        [](const Preset& preset, const ArmSummary& arm) {
            return selectionOf(preset) == u"proportional" && std::ranges::any_of(arm.runs, bredWithoutWeights);
        });
}

QString weakControl(const Findings& findings) {
    return aboutGroups(
        findings, Core::tr("%1 is a weak control: without whole_ranges, it draws from less than mutation can reach."),
        [](const Preset& preset, const ArmSummary& /*arm*/) {
            return selectionOf(preset) == u"random_search" && preset.parameters.declares("whole_ranges") &&
                   !preset.parameters.flag(creatures::keys::wholeRanges);
        });
}

QString outsideArms(const Findings& findings) {
    const Study& study = findings.study;
    if (!study.experiment || !study.table) {
        return {};
    }
    const bool fits =
        study.table->standsFor == findings.compared.key ||
        (study.table->standsFor == findings.metric.key && findings.question.target && !study.table->curves.empty());
    return (fits
                ? Core::tr(
                      "The arms from %1 are tested unpaired, and nothing shows that they had the same task and budget.")
                : Core::tr("The arms from %1 are left out, since they do not have this metric."))
        .arg(study.table->name);
}

QString missingValues(const Study& study) {
    return study.table && study.table->leftOut > 0
               ? Core::tr(
                     "Cells left out for having no value: %1. If those runs failed, their arms look better than they are.")
                     .arg(study.table->leftOut)
               : QString();
}

/// As where an ecosystem has died out, and so has no mean size.
QString unmeasuredRuns(const Findings& findings) {
    std::size_t leftOut = 0;
    for (const ArmSummary& arm : findings.arms) {
        leftOut += arm.runs.size() - arm.measured;
    }
    return leftOut > 0 && !findings.study.table
               ? Core::tr(
                     "Runs left out for ending with no value of this metric: %1. The verdict speaks only of the rest.")
                     .arg(leftOut)
               : QString();
}

/// Runs from before improvements were recorded show a hit only at their next sample.
QString coarseTimes(const Findings& findings) {
    const auto has = [&](bool improvements) {
        return std::ranges::any_of(findings.study.results,
                                   [&](const auto& run) { return run && run->improvements.empty() != improvements; });
    };
    return findings.question.target && has(true) && has(false)
               ? Core::tr(
                     "Some runs come from an earlier release, which kept only samples, so their hits may count as late.")
               : QString();
}

} // namespace

std::vector<Caution> cautionsOf(const Findings& findings, const Verdict& verdict,
                                const std::vector<Judgement>& judgements) {
    if (!findings.isComparable()) {
        return {
            {"not_comparable",
             findings.metric.comparable
                 ? Core::tr(
                       "Champions are scored again only at the ends of the runs, which spent unequal evaluations, so there is no verdict. Give the budget in evaluations.")
                 : notComparable(findings.metric)}};
    }
    if (!findings.hasRuns()) {
        return {};
    }
    std::vector<Caution> cautions{
        {"provisional", provisional(findings.study)},
        {"too_few_repeats", tooFewRuns(findings, judgements)},
        {"different_scores", scoresApart(findings)},
        {findings.question.perStep ? "per_step" : "equal_evaluations", unequalCounts(findings)},
        {"zero_weights", zeroWeights(findings)},
        {"weak_control", weakControl(findings)},
        {"missing_values", missingValues(findings.study)},
        {"unmeasured_runs", unmeasuredRuns(findings)},
        {"outside_arms", outsideArms(findings)},
        {"looks", laterLook(findings)},
        {"control",
         findings.question.control && findings.layout.groups.size() > 2
             ? Core::tr("Arms were tested only against the control, so others may share a letter although they differ.")
             : QString()},
        {"ceiling", ceiling(findings, verdict)},
        {"order_varies", changingPlaces(findings)},
        {"coarse_times", coarseTimes(findings)}};
    std::ranges::move(fairnessCautions(findings, verdict), std::back_inserter(cautions));
    std::erase_if(cautions, [](const Caution& caution) { return caution.text.isEmpty(); });
    return cautions;
}

} // namespace lifebench::lab
