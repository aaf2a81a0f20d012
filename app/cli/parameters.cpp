#include "app/cli/verbs.h"
#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/keys.h"
#include "core/evolution/selections/selections.h"
#include "core/evolution/survivals/survivals.h"
#include "core/models/models.h"
#include "core/models/problems/keys.h"
#include "core/models/problems/landscape.h"

namespace lifebench {
namespace {

QString entry(const QString& key, const Label& unit, QStringList facts, const Label& help) {
    if (!unit.text().isEmpty()) {
        facts.insert(1, Cli::tr("in %1").arg(unit.text()));
    }
    return key.leftJustified(19) + u' ' + facts.join("; ") + u'\n' + QString(20, u' ') + help.text() + u'\n';
}

/// What the window says of a method or a problem. Empty for other choices, which their parameter's help explains.
QString summaryOfChoice(const QString& key, const QString& choice) {
    const auto summaryAmong = [&](const auto& kinds) {
        const auto found = std::ranges::find_if(kinds, [&](const auto& kind) { return kind.key == choice; });
        return found == kinds.end() ? QString() : found->summary.text();
    };
    if (key == evolution::keys::selection.name) {
        return summaryAmong(evolution::selectionMethods());
    }
    if (key == evolution::keys::survival.name) {
        return summaryAmong(evolution::survivalSchemes());
    }
    if (key == evolution::keys::algorithm.name) {
        Parameters chosen;
        chosen.set(key, choice);
        return evolution::algorithmKindOf(chosen).summary.text();
    }
    return key == problems::keys::problem.name ? summaryAmong(problems::problemKinds()) : QString();
}

void listParameters(const Arguments& arguments) {
    const ModelInfo& model = modelNamed(arguments.text("MODEL")).info();
    QString text;
    for (const ParameterSpec& spec : model.parameters) {
        QStringList facts{spec.expectation(), Cli::tr("default %1").arg(valueToText(spec.defaultValue))};
        if (spec.effect == Effect::Restart) {
            facts << Cli::tr("restarts the run");
        }
        text += entry(spec.key, spec.unit, facts, spec.help);
        for (const QString& choice : spec.choiceKeys()) {
            if (const QString summary = summaryOfChoice(spec.key, choice); !summary.isEmpty()) {
                text += QString(22, u' ') + choice + ": " + summary + u'\n';
            }
        }
    }
    text += u'\n' + Cli::tr("Metrics:") + u'\n';
    for (const MetricSpec& metric : model.metrics) {
        text += entry(metric.key, metric.unit,
                      {metric.better == Better::Higher ? Cli::tr("higher is better") : Cli::tr("lower is better")},
                      metric.help);
    }
    printResult(text.toUtf8());
}

} // namespace

Command parametersVerb() {
    return {"parameters",
            Cli::tr("List a model's parameters, with their ranges and defaults, and its metrics"),
            {{"MODEL", {}, Cli::tr("The model, such as particles"), Option::Takes::Required}},
            listParameters};
}

} // namespace lifebench
