#include "app/cli/verbs.h"
#include "core/models/models.h"

namespace lifebench {
namespace {

QString entry(const QString& key, const Label& unit, QStringList facts, const Label& help) {
    if (!unit.text().isEmpty()) {
        facts.insert(1, Cli::tr("in %1").arg(unit.text()));
    }
    return key.leftJustified(19) + u' ' + facts.join("; ") + u'\n' + QString(20, u' ') + help.text() + u'\n';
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
