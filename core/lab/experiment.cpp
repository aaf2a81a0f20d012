#include "core/lab/experiment.h"

#include "core/text/number_text.h"
#include "core/text/spelling.h"

#include <QSet>

#include <cmath>

namespace lifebench::lab {
namespace {

InputError tooManyRuns(double count) {
    return InputError(Core::tr("the experiment would have %1 runs, but at most %2 are allowed")
                          .arg(formatNumber(count))
                          .arg(maxRuns));
}

/// Splits at the commas that are outside brackets.
QStringList splitValues(const QString& text) {
    QStringList values{QString()};
    int depth = 0;
    for (const QChar character : text) {
        depth += (character == u'[' ? 1 : 0) - (character == u']' ? 1 : 0);
        if (character == u',' && depth == 0) {
            values << QString();
        } else {
            values.back() += character;
        }
    }
    return values;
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

Factor Factor::of(const Changes& values) {
    Factor factor{values.empty() ? QString() : values.front().address(), {}};
    QHash<QString, int> seen;
    for (const Change& value : values) {
        // The same value twice is a fair control, so it is told apart rather than refused.
        const QString label = valueToText(value.value);
        const int times = ++seen[label];
        factor.levels.push_back({times == 1 ? label : label + QStringLiteral(" (%1)").arg(times), {value}});
    }
    return factor;
}

bool Factor::isNumeric() const {
    return !key.isEmpty() && std::holds_alternative<double>(levels.front().changes.front().value);
}

NumberList numberRange(double low, double high, double step) {
    if (step <= 0 || high < low) {
        throw InputError(Core::tr("a range must rise from its start to its end, in steps above 0"));
    }
    const double count = std::floor((high - low) / step + 1e-9) + 1;
    if (count > maxRuns) {
        throw InputError(Core::tr("the range has %1 values, but an experiment may have at most %2 runs")
                             .arg(formatNumber(count))
                             .arg(maxRuns));
    }
    NumberList numbers;
    for (int index = 0; index < count; ++index) {
        const double number = low + index * step;
        numbers.push_back(std::abs(number) < step * 1e-9 ? 0 : QString::number(number, 'g', 12).toDouble());
    }
    return numbers;
}

Factor factorFromText(const ParameterTable& table, const QString& text) {
    if (!text.contains(u'=')) {
        throw InputError(Core::tr("\"%1\" is not of the form KEY=A,B,... or KEY=LO:HI:STEP").arg(excerpt(text)));
    }
    const QString assignment = text.section(u'=', 0, 0) + u'=';
    Changes values;
    for (const QString& value : splitValues(text.section(u'=', 1))) {
        const QStringList range = value.split(u':');
        if (range.size() == 1) {
            values.push_back(changeFromText(table, assignment + value));
            continue;
        }
        if (range.size() != 3 || !std::all_of(range.begin(), range.end(),
                                              [](const QString& part) { return parseNumber(part).has_value(); })) {
            throw InputError(Core::tr("the range \"%1\" must be three numbers, as LO:HI:STEP").arg(excerpt(value)));
        }
        // The values are checked with their arms, once the experiment is known not to be too large.
        Change change = changeFromText(table, assignment + range[0]);
        for (const double number :
             numberRange(*parseNumber(range[0]), *parseNumber(range[1]), *parseNumber(range[2]))) {
            change.value = number;
            values.push_back(change);
        }
    }
    return Factor::of(values);
}

void Experiment::check() const {
    checkFactors(factors, repeats);
    if (budget < 1) {
        throw InputError(Core::tr("the budget must be at least 1"));
    }
    if (audit && preset.model->info().auditedMetric.isEmpty()) {
        throw InputError(Core::tr("the model \"%1\" has no audit").arg(preset.model->info().id));
    }
    QStringList columns;
    for (std::size_t arm = 0; arm < armCount(); ++arm) {
        atPlace(Core::tr("arm \"%1\"").arg(excerpt(label(arm))), [&] {
            const Preset own = presetOf(arm);
            columns = arm == 0 ? historyColumns(own) : columns;
            if (historyColumns(own) != columns) {
                throw InputError(Core::tr("it has other metrics than the first arm, so they cannot be compared"));
            }
            if (countsEvaluations) {
                std::ignore = own.model->info().firstEvaluations(own.parameters, budget);
            }
        });
    }
    if (!columns.mid(1).contains(metric)) {
        throw unknownKey(metric, columns.mid(1));
    }
}

QStringList Experiment::warnings() const {
    QStringList found;
    for (const Factor& factor : factors) {
        const QString key = factor.key.section(u'[', 0, 0);
        bool used = key.isEmpty();
        for (std::size_t arm = 0; arm < armCount() && !used; ++arm) {
            used = preset.model->info().parameters.at(key).isUsed(presetOf(arm).parameters);
        }
        if (!used) {
            found << Core::tr("%1 has no effect under the other settings, so its arms cannot differ.").arg(key);
        }
    }
    return found;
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

MetricSpec Experiment::testedMetric() const {
    const std::vector<MetricSpec>& all = preset.model->info().metrics;
    return *std::find_if(all.begin(), all.end(), [this](const MetricSpec& each) { return each.key == metric; });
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
