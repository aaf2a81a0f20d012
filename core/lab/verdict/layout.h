#pragma once

#include "core/lab/experiment/arm_names.h"
#include "core/lab/verdict/study.h"

namespace lifebench::lab {

/// What a group or a panel is called.
struct Name {
    QString label; ///< In CSV and JSON.
    QString words; ///< For people, in their language.
    QString typed; ///< On the command line.
    bool outside = false;
};

/// Which arms are compared: the groups, within each panel. The arms are numbered panel by panel.
/// The groups are the levels of an experiment's first factor, unless those differ in what is scored and the metric is
/// that score. Such levels become panels. The groups of an outside table come last.
struct Layout {
    /// Throws InputError if the panels of an outside table are not those of the experiment.
    Layout(const Study& study, const Question& question);

    [[nodiscard]] std::size_t groupOf(std::size_t arm) const { return arm % groups.size(); }
    [[nodiscard]] std::size_t panelOf(std::size_t arm) const { return arm / groups.size(); }
    [[nodiscard]] std::size_t armAt(std::size_t panel, std::size_t group) const {
        return panel * groups.size() + group;
    }
    [[nodiscard]] QString armName(std::size_t arm) const;

    /// The group that has this label or name, or has an arm that does. Throws InputError, listing the labels, if none.
    [[nodiscard]] std::size_t groupNamed(const QString& name) const;

    QString groupTitle;
    QString panelTitle;
    std::vector<Name> groups;
    std::vector<Name> panels; ///< A lone panel may have no name.
    /// For each arm, the experiment's arm that it is. Empty for an outside arm, and where a panel lacks the group.
    std::vector<std::optional<std::size_t>> ownArms;
    std::vector<std::size_t> armsOfOutsideRuns; ///< For each run of the outside table.
    std::optional<std::size_t> groupFactor;     ///< The experiment's factor whose levels the groups are.
    bool keepsScoresApart = false;              ///< The levels of the first factor were made panels.
};

} // namespace lifebench::lab
