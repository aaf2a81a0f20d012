#include "core/lab/experiment/arm_names.h"

#include "core/text/language.h"

namespace lifebench::lab {
namespace {

QString valueInWords(const ParameterSpec& spec, const Change& change) {
    const QString title =
        change.isCell() ? spec.label.text() + u' ' + change.address().mid(change.key.size()) : spec.label.text();
    if (const auto* const text = std::get_if<QString>(&change.value)) {
        const qsizetype choice = spec.choiceKeys().indexOf(*text);
        return choice < 0 ? *text : spec.choices[static_cast<std::size_t>(choice)].label.text();
    }
    if (const auto* const flag = std::get_if<bool>(&change.value)) {
        return (*flag ? Core::tr("%1 on") : Core::tr("%1 off")).arg(title);
    }
    if (std::holds_alternative<std::monostate>(change.value)) {
        return Core::tr("%1 unset").arg(title);
    }
    const auto* const number = std::get_if<double>(&change.value);
    return title + u' ' +
           (number != nullptr ? valueToText(*number).replace(u'.', textLocale().decimalPoint())
                              : valueToText(change.value));
}

/// An arm whose label only strings its values together is named like a varied one.
QString listedArmName(const Level& level, const ParameterTable& table, Naming naming) {
    QStringList values;
    QStringList words;
    for (const Change& change : level.changes) {
        values << valueToText(change.value);
    }
    const QStringList parts = level.label.split(u' ');
    if (naming == Naming::Keys || !std::is_permutation(parts.begin(), parts.end(), values.cbegin(), values.cend())) {
        return level.label;
    }
    for (const QString& part : parts) {
        const qsizetype place = values.indexOf(part);
        const Change& change = level.changes[static_cast<std::size_t>(place)];
        words << valueInWords(table.at(change.key), change);
        values[place].clear();
    }
    return words.join(u' ');
}

} // namespace

QString levelName(const Experiment& experiment, std::size_t factor, std::size_t level, Naming naming) {
    const Factor& varied = experiment.factors[factor];
    const Level& own = varied.levels[level];
    const ParameterTable& table = experiment.preset.model->info().parameters;
    if (!own.name.isEmpty()) {
        return own.name;
    }
    if (varied.key.isEmpty()) {
        return listedArmName(own, table, naming);
    }
    const Change& change = own.changes.front();
    if (naming == Naming::Keys) {
        return std::holds_alternative<QString>(change.value) ? own.label : varied.key + u'=' + own.label;
    }
    // What follows the value in a label tells it from an earlier level with the same value.
    return valueInWords(table.at(change.key), change) + own.label.mid(valueToText(change.value).size());
}

QString groupName(const Experiment& experiment, std::size_t group, Naming naming) {
    if (experiment.factors.empty()) {
        return naming == Naming::Keys ? experiment.label(0) : Core::tr("All runs");
    }
    return levelName(experiment, 0, group, naming);
}

QString panelName(const Experiment& experiment, std::size_t panel, Naming naming) {
    QStringList names;
    for (std::size_t factor = 1; factor < experiment.factors.size(); ++factor) {
        names << levelName(experiment, factor, experiment.levelOf(panel * experiment.groupCount(), factor), naming);
    }
    return listOf(names);
}

QString armName(const Experiment& experiment, std::size_t arm, Naming naming) {
    const QString group = groupName(experiment, arm % experiment.groupCount(), naming);
    const QString panel = panelName(experiment, arm / experiment.groupCount(), naming);
    return panel.isEmpty() ? group : listOf({group, panel});
}

QString factorTitle(const Experiment& experiment, std::size_t factor) {
    const QString key = factor < experiment.factors.size() ? experiment.factors[factor].key : QString();
    const ParameterTable& table = experiment.preset.model->info().parameters;
    if (!table.contains(key)) {
        const bool listsPanels = factor > 0 && factor < experiment.factors.size();
        return key.isEmpty() ? (listsPanels ? Core::tr("Panel") : Core::tr("Arm")) : key;
    }
    const QString unit = table.at(key).unit.text();
    return unit.isEmpty() ? table.at(key).label.text() : Core::tr("%1 (%2)").arg(table.at(key).label.text(), unit);
}

QString metricTitle(const MetricSpec& metric) {
    if (metric.label.text().isEmpty()) {
        return metric.key; // A column of an outside table.
    }
    return metric.chart.key.isEmpty() || metric.label.text().contains(metric.chart.label.text(), Qt::CaseInsensitive)
               ? metric.label.text()
               : Core::tr("%1: %2").arg(metric.chart.label.text(), metric.label.text().toLower());
}

QString listOf(const QStringList& items) {
    return items.join(Core::tr(", "));
}

QString shortList(const QStringList& items) {
    constexpr qsizetype most = 16;
    return listOf(items.size() <= most ? items
                                       : items.first(most / 2) + QStringList{QStringLiteral("…")} + items.last(2));
}

} // namespace lifebench::lab
