#include "core/lab/experiment/experiment.h"

#include "core/evolution/keys.h"
#include "core/text/number_text.h"
#include "core/text/spelling.h"

#include <QSet>

namespace lifebench::lab {
namespace {

InputError tooManyRuns(double count) {
    return InputError(Core::tr("the experiment would have %1 runs, but at most %2 are allowed")
                          .arg(formatNumber(count))
                          .arg(maxRuns));
}

void checkFactors(const std::vector<Factor>& factors, int repeats) {
    double runs = repeats;
    for (const Factor& factor : factors) {
        runs *= static_cast<double>(factor.levels.size());
    }
    if (runs > maxRuns) {
        throw tooManyRuns(runs);
    }
    if (runs < 1) {
        throw InputError(Core::tr("each varied parameter needs a value, and there must be at least one repeat"));
    }
    QSet<QString> earlier;
    for (const Factor& factor : factors) {
        QSet<QString> labels;
        QSet<QString> addresses;
        for (const Level& level : factor.levels) {
            if (level.label.trimmed().isEmpty() || labels.contains(level.label)) {
                throw InputError(
                    Core::tr("arms must have different names or values, but \"%1\" is empty or comes twice")
                        .arg(excerpt(level.label)));
            }
            labels << level.label;
            for (const Change& change : level.changes) {
                addresses << change.address();
            }
        }
        if (earlier.intersects(addresses)) {
            throw InputError(Core::tr("%1 is varied twice").arg(*(earlier & addresses).begin()));
        }
        earlier += addresses;
    }
}

} // namespace

void Experiment::check() const {
    checkFactors(factors, repeats);
    if (budget < 1) {
        throw InputError(Core::tr("the budget must be at least 1"));
    }
    if (audit && !preset.model->info().hasAudit) {
        throw InputError(Core::tr("the model \"%1\" has no audit").arg(preset.model->info().id));
    }
    const Changes ofFounders =
        founders.isEmpty() ? Changes() : preset.model->info().replacementByGenomes(founders).changes;
    for (std::size_t arm = 0; arm < armCount(); ++arm) {
        atPlace(Core::tr("arm \"%1\"").arg(excerpt(label(arm))), [&] {
            const Preset own = presetOf(arm);
            if (audit && own.mainMetric() != presetOf(0).mainMetric()) {
                throw InputError(Core::tr("it is selected on %1 and the first arm on %2, so they cannot share an audit")
                                     .arg(own.mainMetric(), presetOf(0).mainMetric()));
            }
            for (const Change& change : ofFounders) {
                if (own.parameters.value(change.key) != change.value) {
                    throw InputError(Core::tr("it starts from the given genomes, so its %1 must be %2")
                                         .arg(change.key, valueToText(change.value)));
                }
            }
            if (countsEvaluations) {
                std::ignore = own.model->info().firstEvaluations(own.parameters, budget);
            }
        });
    }
    std::ignore = testedMetric();
}

std::size_t Experiment::armCount() const {
    std::size_t count = 1;
    for (const Factor& factor : factors) {
        count *= factor.levels.size();
    }
    return count;
}

std::size_t Experiment::levelOf(std::size_t arm, std::size_t factor) const {
    for (std::size_t earlier = 0; earlier < factor; ++earlier) {
        arm /= factors[earlier].levels.size();
    }
    return arm % factors[factor].levels.size();
}

QString Experiment::label(std::size_t arm, std::size_t firstFactor) const {
    QStringList labels;
    for (std::size_t factor = firstFactor; factor < factors.size(); ++factor) {
        labels << factors[factor].levels[levelOf(arm, factor)].label;
    }
    return factors.empty() && firstFactor == 0 ? QStringLiteral("base") : labels.join(u' ');
}

Seed Experiment::seedOf(std::size_t repeat) const {
    // Far apart for neighbouring seeds, so that two experiments do not share their repeats.
    return Random(preset.seed, {}).below(1'000'000'000) + Seed{repeat};
}

Preset Experiment::presetOf(std::size_t run) const {
    Changes changes;
    for (std::size_t factor = 0; factor < factors.size(); ++factor) {
        const Changes& own = factors[factor].levels[levelOf(armOf(run), factor)].changes;
        changes.insert(changes.end(), own.begin(), own.end());
    }
    Preset own = preset;
    own.change(changes); // Before the seed changes, so that what is drawn is the same in every repeat.
    own.seed = seedOf(repeatOf(run));
    return own;
}

std::vector<Event> Experiment::opening() const {
    std::vector<Event> events;
    if (!founders.isEmpty()) {
        events.push_back(preset.model->info().replacementByGenomes(founders).event);
    }
    if (countsEvaluations) {
        events.push_back(Event::budget(budget));
    }
    return events;
}

void Experiment::startFrom(const QJsonArray& genomes) {
    preset.change(preset.model->info().replacementByGenomes(genomes).changes);
    founders = genomes;
}

QStringList Experiment::sampledColumns() const {
    QSet<QString> sampled;
    for (std::size_t arm = 0; arm < armCount(); ++arm) {
        for (const QString& column : historyColumns(presetOf(arm))) {
            sampled << column;
        }
    }
    QStringList columns{QStringLiteral("step")};
    for (const MetricSpec& spec : preset.model->info().metrics) {
        if (sampled.contains(spec.key)) {
            columns << spec.key;
        }
    }
    return columns;
}

std::vector<MetricSpec> Experiment::metrics() const {
    const ModelInfo& info = preset.model->info();
    const QStringList sampled = sampledColumns();
    std::vector<MetricSpec> specs = info.metrics;
    std::erase_if(specs, [&](const MetricSpec& spec) { return !sampled.contains(spec.key); });
    if (audit) {
        MetricSpec audited = *std::ranges::find(info.metrics, presetOf(0).mainMetric(), &MetricSpec::key);
        audited.chart = audited.chartGroup();
        audited.key += auditSuffix;
        audited.label = {QT_TRANSLATE_NOOP("Label", "Audited")};
        audited.help = {QT_TRANSLATE_NOOP("Label", "What the champion of a run scores at an eighth of the time step.")};
        specs.push_back(audited);
    }
    return specs;
}

MetricSpec Experiment::metricSpec(const QString& key) const {
    QStringList known;
    for (const MetricSpec& spec : metrics()) {
        if (spec.key == key) {
            return spec;
        }
        known << spec.key;
    }
    throw unknownKey(key, known);
}

Preset withDiagnostics(Preset world, bool wanted) {
    if (world.evolves()) {
        world.change({{evolution::keys::diagnostics, wanted}});
    }
    return world;
}

bool Experiment::canBeAudited() const {
    bool can = preset.model->info().hasAudit;
    for (std::size_t arm = 1; can && arm < armCount(); ++arm) {
        can = presetOf(arm).mainMetric() == presetOf(0).mainMetric();
    }
    return can;
}

bool Experiment::evolves() const {
    for (std::size_t arm = 0; arm < armCount(); ++arm) {
        if (!presetOf(arm).evolves()) {
            return false;
        }
    }
    return true;
}

std::vector<std::int64_t> Experiment::samplePoints() const {
    if (!countsEvaluations) {
        return {};
    }
    std::int64_t first = 0;
    for (std::size_t arm = 0; arm < armCount(); ++arm) {
        first = std::max(first, preset.model->info().firstEvaluations(presetOf(arm).parameters, budget));
    }
    constexpr std::int64_t mostPoints = 200;
    const std::int64_t interval = first * ((budget - 1) / std::max<std::int64_t>(first * mostPoints, 1) + 1);
    std::vector<std::int64_t> points;
    for (std::int64_t point = first; point < budget; point += interval) {
        points.push_back(point);
    }
    points.push_back(budget);
    return points;
}

} // namespace lifebench::lab
