#include "ui/compare/analysis/arm_colors.h"

#include "core/evolution/selections/selections.h"
#include "ui/charts/figure/figure.h"

#include <QSet>

namespace lifebench::lab {
namespace {

/// The methods that are compared most often get the most distinct colours, and the control gets the grey.
QStringList methodsByColor() {
    QStringList keys{"top_half",   "tournament", "roulette",      "rank",
                     "truncation", "boltzmann",  "random_search", "lexicase"};
    for (const evolution::SelectionMethod& method : evolution::selectionMethods()) {
        keys << method.key;
    }
    keys.removeDuplicates();
    return keys;
}

/// Its place in the palette, or -1 if it has none of its own.
qsizetype ownColorOf(const Level& level, const ParameterTable* table) {
    static const QStringList methods = methodsByColor();
    qsizetype own = level.changes.empty() ? methods.indexOf(level.label.toLower().replace(u' ', u'_')) : -1;
    for (const Change& change : level.changes) {
        const auto* const choice = std::get_if<QString>(&change.value);
        if (choice != nullptr && change.key == u"selection") {
            return methods.indexOf(*choice);
        }
        if (choice != nullptr && own < 0 && table != nullptr) {
            own = table->at(change.key).choiceKeys().indexOf(*choice);
        }
    }
    return own;
}

QList<QColor> levelColors(const std::vector<Level>& levels, const ParameterTable* table) {
    QList<qsizetype> places;
    QSet<qsizetype> taken;
    for (const Level& level : levels) {
        const qsizetype own = ownColorOf(level, table);
        places << (taken.contains(own) ? -1 : own);
        taken << own;
    }
    QList<QColor> colors;
    for (qsizetype next = 0; const qsizetype place : std::as_const(places)) {
        while (taken.contains(next)) {
            ++next;
        }
        colors << seriesColor(static_cast<std::size_t>(place < 0 ? next++ : place));
    }
    return colors;
}

} // namespace

QList<QColor> groupColors(const Findings& findings) {
    const std::optional<Experiment>& experiment = findings.study.experiment;
    const Layout& layout = findings.layout;
    std::vector<Level> levels =
        layout.groupFactor ? experiment->factors[*layout.groupFactor].levels : std::vector<Level>();
    while (levels.size() < layout.groups.size()) {
        levels.push_back({layout.groups[levels.size()].label, {}});
    }
    return levelColors(levels, experiment ? &experiment->preset.model->info().parameters : nullptr);
}

QList<QColor> factorColors(const Experiment& experiment, std::size_t factor) {
    return levelColors(experiment.factors[factor].levels, &experiment.preset.model->info().parameters);
}

} // namespace lifebench::lab
