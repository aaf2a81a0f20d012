#include "core/run/expectation.h"

#include "core/run/twin.h"
#include "core/text/formula.h"
#include "core/text/spelling.h"

#include <QRegularExpression>

namespace lifebench {
namespace {

constexpr QStringView earlierPrefix = u"was_";

/// Its words, but for the functions and constants.
QStringList namesIn(const QString& formula) {
    static const QRegularExpression name(R"(\b(?!pi\b|e\b)[A-Za-z_]\w*+(?!\s*\())");
    QStringList names;
    for (const QRegularExpressionMatch& match : name.globalMatch(formula.left(Formula::longest))) {
        names << match.captured();
    }
    names.removeDuplicates();
    return names;
}

void addObservations(Observations& all, const QString& prefix, const History* history, Step since) {
    const DataTable recent = history != nullptr ? history->recent() : DataTable();
    if (recent.rowCount() == 0) {
        return;
    }
    const std::span<const double> last = recent.row(recent.rowCount() - 1);
    const double halfWay = std::min((static_cast<double>(since) + last.front()) / 2, last.front());
    for (std::size_t column = 1; column < recent.width(); ++column) {
        double sum = 0;
        double samples = 0;
        for (std::size_t row = 0; row < recent.rowCount(); ++row) {
            if (recent.row(row).front() >= halfWay) {
                sum += recent.row(row)[column];
                ++samples;
            }
        }
        const QString& key = recent.columns[static_cast<qsizetype>(column)];
        all[prefix + key] = last[column];
        all[prefix + "avg_" + key] = sum / samples;
    }
    all[prefix + "step"] = last.front();
}

} // namespace

Observations observe(const Observed& histories, Step since) {
    Observations all;
    addObservations(all, {}, histories.divergence, since);
    addObservations(all, {}, histories.run, since);
    addObservations(all, "twin_", histories.twin, since);
    return all;
}

QString StepOutcome::text() const {
    QStringList parts;
    for (const auto& [name, value] : readings) {
        parts << name + " = " + (std::isnan(value) ? Core::tr("not measured") : QString::number(value, 'g', 4));
    }
    return parts.join(", ");
}

void checkExpectation(const QString& formula, const Model& model) {
    const QString divergence = Twin::divergenceMetric.toString();
    QStringList known{"step", divergence, "avg_" + divergence};
    for (const MetricSpec& metric : model.info().metrics) {
        for (const char* prefix : {"", "avg_", "twin_", "twin_avg_"}) {
            known << prefix + metric.key;
        }
    }
    const QStringList names = namesIn(formula);
    for (const QString& name : names) {
        if (const QString plain = name.startsWith(earlierPrefix) ? name.mid(earlierPrefix.size()) : name;
            !known.contains(plain)) {
            throw unknownKey(plain, known);
        }
    }
    const Formula parsed(formula, names);
    if (names.isEmpty() || !formula.contains(QRegularExpression("[<>=≤≥≠]"))) {
        throw InputError(Core::tr("it must compare a metric with something, as in \"%1 > 1\"")
                             .arg(model.info().metrics.front().key));
    }
}

StepOutcome judge(const QString& formula, const Observations& now, const Observations& before) {
    const QStringList names = namesIn(formula);
    StepOutcome outcome;
    std::vector<double> values;
    for (const QString& name : names) {
        values.push_back(name.startsWith(earlierPrefix) ? before.value(name.mid(earlierPrefix.size()), std::nan(""))
                                                        : now.value(name, std::nan("")));
        outcome.readings.push_back({name, values.back()});
    }
    const double truth = Formula(formula, names)(values);
    outcome.held = !std::isnan(truth) && truth != 0;
    return outcome;
}

} // namespace lifebench
