#include "core/lab/verdict/layout.h"

#include "core/lab/experiment/grounds.h"
#include "core/lab/verdict/arm_settings.h"

#include <QHash>

#include <map>

namespace lifebench::lab {
namespace {

Name nameOfLevel(const Experiment& experiment, std::size_t factor, std::size_t level) {
    return {experiment.factors[factor].levels[level].label, levelName(experiment, factor, level),
            levelName(experiment, factor, level, Naming::Keys)};
}

void extend(Name& name, const Name& part) {
    const bool first = name.label.isEmpty();
    name = first ? part
                 : Name{joinedLabel(name.label, part.label), listOf({name.words, part.words}),
                        listOf({name.typed, part.typed})};
}

/// What each arm scores, as far as that decides what the metric means.
std::vector<QStringList> tasksOf(const Experiment& experiment, const Question& question, const MetricSpec& metric) {
    std::vector<QStringList> tasks(experiment.armCount());
    // The time to an optimum means the same on any problem, and the time to a given score does not.
    const bool timesOptimum = metric.key == solvedMetric || (question.timeToTarget && !question.target);
    for (std::size_t arm = 0; arm < tasks.size(); ++arm) {
        if (timesOptimum) {
            tasks[arm] = solvingSettings(experiment.presetOf(arm));
        } else if (isOwnScore(experiment, metric.key) && metric.comparable) {
            const Preset home = experiment.presetOf(arm);
            tasks[arm] = taskSettings(metric.key == testMetric ? testGrounds(experiment.tests, home).front() : home);
        }
    }
    return tasks;
}

/// The first factor whose levels all score the same, or else a list of arms, of which some may.
std::optional<std::size_t> factorToCompare(const Experiment& experiment, const std::vector<QStringList>& tasks) {
    for (std::size_t factor = 0, stride = 1; factor < experiment.factors.size(); ++factor) {
        const std::size_t levels = experiment.factors[factor].levels.size();
        bool alike = factor == 0 || levels > 1;
        for (std::size_t arm = 0; arm < tasks.size() && alike; ++arm) {
            alike = tasks[arm] == tasks[arm - stride * experiment.levelOf(arm, factor)];
        }
        if (alike) {
            return factor;
        }
        stride *= levels;
    }
    const bool isListed = !experiment.factors.empty() && experiment.factors.front().key.isEmpty();
    return isListed ? std::optional<std::size_t>(0) : std::nullopt;
}

/// Those settings of one task that some other lacks.
Name nameOfTask(const std::vector<QStringList>& tasks, std::size_t arm) {
    QStringList own = tasks[arm];
    own.removeIf([&](const QString& setting) {
        return std::ranges::all_of(tasks, [&](const QStringList& task) { return task.contains(setting); });
    });
    return {own.join(u' '), listOf(own), listOf(own)};
}

/// The arm's level of each factor, but 0 for the one that is compared.
std::vector<std::size_t> levelsBeside(const Experiment& experiment, std::size_t arm,
                                      std::optional<std::size_t> compared) {
    std::vector<std::size_t> levels(experiment.factors.size());
    for (std::size_t factor = 0; factor < levels.size(); ++factor) {
        levels[factor] = factor == compared ? 0 : experiment.levelOf(arm, factor);
    }
    return levels;
}

void layOutExperiment(Layout& layout, const Experiment& experiment, const std::vector<QStringList>& tasks) {
    const std::optional<std::size_t> compared = layout.groupFactor = factorToCompare(experiment, tasks);
    layout.groupTitle = factorTitle(experiment, compared.value_or(experiment.factors.size()));
    QStringList panelTitles;
    for (std::size_t factor = 0; factor < experiment.factors.size(); ++factor) {
        panelTitles += factor == compared ? QStringList() : QStringList{factorTitle(experiment, factor)};
    }
    layout.panelTitle = listOf(panelTitles);
    for (std::size_t level = 0; compared && level < experiment.factors[*compared].levels.size(); ++level) {
        layout.groups.push_back(nameOfLevel(experiment, *compared, level));
    }
    if (!compared) {
        layout.groups.push_back({"base", Core::tr("All runs"), "base"});
    }
    std::map<std::pair<std::vector<std::size_t>, QStringList>, std::size_t> panels;
    std::vector<std::size_t> firstArms;
    for (std::size_t arm = 0; arm < tasks.size(); ++arm) {
        const auto [panel, isNew] =
            panels.try_emplace({levelsBeside(experiment, arm, compared), tasks[arm]}, panels.size());
        if (isNew) {
            firstArms.push_back(arm);
            layout.ownArms.resize(panels.size() * layout.groups.size());
        }
        layout.ownArms[layout.armAt(panel->second, compared ? experiment.levelOf(arm, *compared) : 0)] = arm;
    }
    const bool splitsAList = layout.ownArms.size() > tasks.size();
    for (const std::size_t arm : firstArms) {
        Name& name = layout.panels.emplace_back(splitsAList ? nameOfTask(tasks, arm) : Name());
        for (std::size_t factor = 0; factor < experiment.factors.size(); ++factor) {
            if (factor != compared) {
                extend(name, nameOfLevel(experiment, factor, experiment.levelOf(arm, factor)));
            }
        }
    }
    layout.keepsScoresApart = splitsAList || (!experiment.factors.empty() && compared != 0U);
}

/// The panel of an experiment that an outside table means by a label.
std::size_t ownPanelNamed(const std::vector<Name>& panels, const QString& label) {
    QStringList known;
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
        const Name& name = panels[panel];
        if (QStringList{name.label, name.words, name.typed}.contains(label, Qt::CaseInsensitive) ||
            (label.isEmpty() && panels.size() == 1)) {
            return panel;
        }
        known << name.label;
    }
    throw InputError(known.front().isEmpty()
                         ? Core::tr("the table has panels, but the experiment has none")
                         : Core::tr("the table has the panel \"%1\", but those of the experiment are: %2")
                               .arg(excerpt(label), shortList(known)));
}

Name nameOfOutsideGroup(const QString& label, const std::vector<Name>& groups, bool isAdded) {
    if (!isAdded) {
        return {label, label, label};
    }
    const QString marked = Core::tr("%1 (outside)").arg(label);
    const bool isTaken = std::ranges::count(groups, label, &Name::label) > 0;
    return {isTaken ? label + " (outside)" : label, marked, marked, true};
}

void addTable(Layout& layout, const OutsideTable& table, bool isAdded) {
    const std::size_t ownGroups = layout.groups.size();
    QHash<QString, std::size_t> groups;
    QHash<QString, std::size_t> panels;
    for (const Observation& run : table.runs) {
        if (!groups.contains(run.group)) {
            groups.insert(run.group, layout.groups.size());
            layout.groups.push_back(nameOfOutsideGroup(run.group, layout.groups, isAdded));
        }
        if (!panels.contains(run.stratum)) {
            panels.insert(run.stratum, isAdded ? ownPanelNamed(layout.panels, run.stratum) : layout.panels.size());
            if (!isAdded) {
                layout.panels.push_back({run.stratum, run.stratum, run.stratum});
            }
        }
    }
    const std::size_t arms = layout.groups.size() * layout.panels.size();
    if (arms == 0 || arms > maxRuns) {
        throw InputError(Core::tr("the table has %1 groups in %2 panels, which cannot be shown")
                             .arg(layout.groups.size())
                             .arg(layout.panels.size()));
    }
    const std::vector<std::optional<std::size_t>> own = std::exchange(layout.ownArms, {});
    layout.ownArms.resize(arms);
    for (std::size_t arm = 0; arm < own.size(); ++arm) {
        layout.ownArms[layout.armAt(arm / ownGroups, arm % ownGroups)] = own[arm];
    }
    for (const Observation& run : table.runs) {
        layout.armsOfOutsideRuns.push_back(layout.armAt(panels[run.stratum], groups[run.group]));
    }
}

} // namespace

Layout::Layout(const Study& study, const Question& question) {
    if (study.experiment) {
        layOutExperiment(*this, *study.experiment,
                         tasksOf(*study.experiment, question, study.metricSpec(question.metric)));
    } else {
        groupTitle = study.table->groupTitle.isEmpty() ? Core::tr("Arm") : study.table->groupTitle;
        panelTitle = study.table->panelTitle;
    }
    if (study.table) {
        addTable(*this, *study.table, study.experiment.has_value());
    }
}

QString Layout::armName(std::size_t arm) const {
    const QString& group = groups[groupOf(arm)].words;
    const QString& panel = panels[panelOf(arm)].words;
    return panel.isEmpty() ? group : listOf({group, panel});
}

std::size_t Layout::groupNamed(const QString& name) const {
    QStringList labels;
    for (const Name& group : groups) {
        labels << group.label;
    }
    if (labels.contains(name)) {
        return static_cast<std::size_t>(labels.indexOf(name));
    }
    for (std::size_t arm = 0; arm < ownArms.size(); ++arm) {
        const Name& group = groups[groupOf(arm)];
        if (name == joinedLabel(group.label, panels[panelOf(arm)].label) || name == group.words ||
            name == group.typed) {
            return groupOf(arm);
        }
    }
    throw InputError(
        Core::tr("there is no arm \"%1\"; those that are compared are: %2").arg(excerpt(name), shortList(labels)));
}

} // namespace lifebench::lab
