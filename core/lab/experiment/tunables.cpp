#include "core/lab/experiment/tunables.h"

#include "core/lab/experiment/arm_names.h"

#include <numeric>
#include <set>

namespace lifebench::lab {
namespace {

/// Whatever TuningPlan::keys says.
std::vector<Tunable> allTunablesOf(const Experiment& design, std::size_t arm) {
    const Preset given = design.settingsOf(arm);
    const ModelInfo& model = given.model->info();
    Changes fixed = design.founders.isEmpty() ? Changes() : model.replacementByGenomes(design.founders).changes;
    for (std::size_t factor = 0; factor < design.factors.size(); ++factor) {
        std::ranges::copy(design.factors[factor].levels[design.levelOf(arm, factor)].changes,
                          std::back_inserter(fixed));
    }
    std::vector<Tunable> found;
    for (const ParameterSpec& spec : model.parameters) {
        if (!spec.tuning || !given.evolves() || !spec.isUsed(given.parameters)) {
            continue;
        }
        for (TuningRange range : spec.tuning(given.parameters)) {
            range.whole = range.whole || spec.isWhole();
            if (std::ranges::none_of(
                    fixed, [&](const Change& change) { return change.key == spec.key && change.row == range.cell; })) {
                found.push_back({spec.key, range});
            }
        }
    }
    return found;
}

double valueAtShare(const TuningRange& range, double share) {
    // Each whole number at an end gets as much room as its neighbour.
    const double margin = range.whole ? 0.499 : 0;
    const double low = range.low - margin;
    const double high = range.high + margin;
    const double value =
        range.spacing == Spacing::Logarithmic ? low * portable::pow(high / low, share) : low + (high - low) * share;
    return std::clamp(range.whole ? std::round(value) : QString::number(value, 'g', 3).toDouble(), range.low,
                      range.high);
}

/// A Latin hypercube. Each key has a stream of its own, so arms try the same values of the keys that they share.
std::vector<Changes> spreadOver(const std::vector<Tunable>& tunables, std::size_t count, Seed seed,
                                std::uint64_t pass) {
    std::vector<Changes> drawn(count);
    for (const Tunable& tunable : tunables) {
        std::uint64_t stream = 0;
        for (const QChar letter : tunable.name()) {
            stream = Random(stream, {letter.unicode()}).next();
        }
        Random random(seed, {stream, pass});
        std::vector<double> strata(count);
        std::iota(strata.begin(), strata.end(), 0);
        random.shuffle(strata);
        for (std::size_t index = 0; Changes & settings : drawn) {
            const double share = (strata[index++] + random.uniform()) / static_cast<double>(count);
            settings.push_back({tunable.key, valueAtShare(tunable.range, share), tunable.range.cell});
        }
    }
    return drawn;
}

/// Empty if it cannot run.
std::optional<std::int64_t> firstGenerationWith(Preset preset, const Changes& settings, std::int64_t budget) {
    try {
        preset.change(settings);
        return preset.model->info().firstEvaluations(preset.parameters, budget);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

double Tunable::valueIn(const Parameters& parameters) const {
    return range.cell >= 0 ? parameters.list(key)[static_cast<std::size_t>(range.cell)]
                           : parameters.realIfSet(key).value_or(std::nan(""));
}

std::vector<Tunable> tunablesOf(const Experiment& design, std::size_t arm) {
    const QStringList& keys = design.tuning.keys;
    std::vector<Tunable> found = design.tuning.runs > 0 ? allTunablesOf(design, arm) : std::vector<Tunable>();
    std::erase_if(found, [&](const Tunable& each) { return !keys.isEmpty() && !keys.contains(each.name()); });
    return found;
}

std::int64_t largestFirstGeneration(const Experiment& design, std::size_t arm) {
    const Preset given = design.settingsOf(arm);
    std::int64_t most = std::max<std::int64_t>(given.model->info().firstEvaluations(given.parameters, design.budget),
                                               design.founders.size());
    for (const auto& [key, range] : tunablesOf(design, arm)) {
        // A first generation that took much of the budget would leave the curves of all arms no room.
        const double high = std::clamp(std::floor(static_cast<double>(design.budget) / 4), range.low, range.high);
        most = std::max(most, firstGenerationWith(given, {{key, high, range.cell}}, design.budget).value_or(0));
    }
    return most;
}

std::vector<Changes> candidatesOf(const Experiment& design, std::size_t arm, std::size_t count) {
    constexpr std::uint64_t mostPasses = 8;
    const Preset given = design.settingsOf(arm);
    const std::vector<Tunable> tunables = tunablesOf(design, arm);
    const std::int64_t largest = largestFirstGeneration(design, arm);
    std::vector<double> values(tunables.size());
    std::ranges::transform(tunables, values.begin(),
                           [&](const Tunable& each) { return each.valueIn(given.parameters); });
    std::set<std::vector<double>> seen;
    if (std::ranges::none_of(values, [](double value) { return std::isnan(value); })) {
        seen.insert(values);
    }
    std::vector<Changes> candidates(1);
    for (std::uint64_t pass = 0; pass < mostPasses && candidates.size() < count; ++pass) {
        for (Changes& settings : spreadOver(tunables, count - 1, design.preset.seed, pass)) {
            std::ranges::transform(settings, values.begin(),
                                   [](const Change& each) { return std::get<double>(each.value); });
            if (candidates.size() < count && seen.insert(values).second &&
                firstGenerationWith(given, settings, design.budget).value_or(largest + 1) <= largest) {
                candidates.push_back(std::move(settings));
            }
        }
    }
    return candidates;
}

void checkTuning(const Experiment& experiment) {
    const TuningPlan& plan = experiment.tuning;
    if (plan.runs == 0) {
        if (!plan.keys.isEmpty()) {
            throw InputError(Core::tr("keys to tune are given, but no runs to tune them with"));
        }
        return;
    }
    if (!experiment.countsEvaluations) {
        throw InputError(Core::tr(
            "tuning needs a budget of evaluations, since in a budget of steps the largest population would win by spending more"));
    }
    const Experiment design = experiment.design();
    QStringList known;
    for (std::size_t arm = 0; arm < design.armCount(); ++arm) {
        std::ranges::transform(allTunablesOf(design, arm), std::back_inserter(known), &Tunable::name);
        known.removeDuplicates();
    }
    if (known.isEmpty()) {
        throw InputError(Core::tr("no arm has a setting left to tune"));
    }
    for (const QString& key : plan.keys) {
        if (!known.contains(key)) {
            throw InputError(Core::tr("no arm has \"%1\" left to tune; those that can be tuned are: %2")
                                 .arg(excerpt(key), listOf(known)));
        }
    }
}

} // namespace lifebench::lab
