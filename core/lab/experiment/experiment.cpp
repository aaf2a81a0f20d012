#include "core/lab/experiment/experiment.h"

#include "core/evolution/keys.h"
#include "core/lab/experiment/grounds.h"
#include "core/lab/experiment/size_limits.h"
#include "core/lab/experiment/tunables.h"
#include "core/text/number_text.h"
#include "core/text/spelling.h"

#include <QSet>

namespace lifebench::lab {

namespace {

/// The last of the main metrics that every arm has, since a later one is preferred.
QString mainMetricOfAll(const Experiment& experiment) {
    std::vector<MetricSpec> shared = experiment.preset.model->info().metrics;
    try {
        requireModestSize(experiment);
        for (std::size_t arm = 0; arm < experiment.armCount(); ++arm) {
            const Parameters own = experiment.settingsOf(arm).parameters;
            std::erase_if(shared, [&](const MetricSpec& spec) { return !spec.isUsed(own); });
        }
    } catch (const InputError&) {
        return experiment.preset.mainMetric(); // The check names the fault.
    }
    return shared[placeOf(MetricRole::MainScore, shared).value_or(0)].key;
}

} // namespace

void Experiment::fillInMetrics() {
    if (metric.isEmpty()) {
        metric = mainMetricOfAll(*this);
    }
    steeringMetric = steeringMetric.isEmpty() ? metric : steeringMetric;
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
    return firstSeed.value_or(Random(preset.seed, {}).below(1'000'000'000)) + Seed{repeat};
}

Preset Experiment::settingsOf(std::size_t arm) const {
    Changes changes;
    for (std::size_t factor = 0; factor < factors.size(); ++factor) {
        const Changes& own = factors[factor].levels[levelOf(arm, factor)].changes;
        changes.insert(changes.end(), own.begin(), own.end());
    }
    Preset own = preset;
    own.change(changes);
    if (arm < tuned.size() && tuned[arm] && !tuned[arm]->empty()) {
        own.change(*tuned[arm]);
    }
    return own;
}

Preset Experiment::presetOf(std::size_t run) const {
    Preset own = settingsOf(armOf(run));
    const Seed seed = seedOf(repeatOf(run));
    if (!perRepeat.isEmpty()) {
        own.change({{perRepeat, landscapeOfRepeat(seed)}});
    }
    own.seed = seed; // Last, so that what is drawn from the experiment's seed is the same in every repeat.
    return own;
}

Experiment Experiment::design() const {
    Experiment fresh = *this;
    fresh.repeats = mostRepeats();
    fresh.tuned.clear();
    return fresh;
}

Experiment Experiment::untuned() const {
    Experiment before = *this;
    before.tuned.assign(armCount(), Changes());
    return before;
}

Experiment Experiment::alone(std::size_t arm) const {
    return {.preset = settingsOf(arm),
            .factors = {},
            .repeats = repeats,
            .countsEvaluations = countsEvaluations,
            .budget = budget,
            .metric = metric,
            .audit = audit,
            .engine = engine,
            .founders = founders,
            .perRepeat = perRepeat,
            .tests = tests,
            .firstSeed = firstSeed,
            .keepsOnlyEnds = keepsOnlyEnds};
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
    const auto addRescored = [&](const QString& key, const Label& label, const Label& help) {
        MetricSpec spec = *std::ranges::find(info.metrics, presetOf(0).mainMetric(), &MetricSpec::key);
        spec.chart = spec.chartGroup();
        spec.key = key;
        spec.label = label;
        spec.help = help;
        spec.ofFitness = nullptr;
        specs.push_back(spec);
    };
    if (audit) {
        addRescored(presetOf(0).mainMetric() + auditSuffix.toString(), {QT_TRANSLATE_NOOP("Label", "Audited")},
                    {QT_TRANSLATE_NOOP("Label", "What the champion of a run scores at an eighth of the time step.")});
    }
    if (!tests.empty()) {
        addRescored(
            testMetric.toString(), {QT_TRANSLATE_NOOP("Label", "In the tests")},
            {QT_TRANSLATE_NOOP(
                "Label", "The median of what the champion of a run scores under the settings that it is tested on.")});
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

bool Experiment::hasChampions() const {
    for (std::size_t arm = 0; arm < armCount(); ++arm) {
        const Preset own = settingsOf(arm);
        if (std::ranges::none_of(own.metrics(),
                                 [&](const MetricSpec& spec) { return bool(spec.reading(own.parameters)); })) {
            return false;
        }
    }
    return true;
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
    if (keepsOnlyEnds) {
        return {budget};
    }
    // They must not depend on what tuning chooses, since a shard knows that only of its own arms.
    const Experiment given = design();
    std::int64_t first = 0;
    for (std::size_t arm = 0; arm < armCount(); ++arm) {
        first = std::max(first, largestFirstGeneration(given, arm));
    }
    constexpr std::int64_t mostPoints = 200;
    const std::int64_t generation = tuning.runs > 0 ? 1 : first;
    const std::int64_t interval = generation * ((budget - 1) / std::max<std::int64_t>(generation * mostPoints, 1) + 1);
    std::vector<std::int64_t> points;
    for (std::int64_t point = first; point < budget; point += interval) {
        points.push_back(point);
    }
    points.push_back(budget);
    return points;
}

} // namespace lifebench::lab
