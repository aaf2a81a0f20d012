#include "core/evolution/algorithms/algorithms.h"
#include "core/evolution/algorithms/nsga2.h"
#include "core/evolution/foreign_code.h"
#include "core/evolution/keys.h"
#include "core/evolution/selection.h"
#include "core/parameters/foreign_name.h"
#include "core/support/error.h"
#include "core/text/number_text.h"

#include <numeric>

namespace lifebench::evolution {
namespace {

constexpr Key<NumberList> ownSettingsKey{"own_settings"};
constexpr Key<QStringList> ownRangesKey{"own_ranges"};

NumberList ownSettingsOf(const Parameters& parameters) {
    return parameters.has(ownSettingsKey) ? parameters.list(ownSettingsKey) : NumberList();
}

/// They are parameters, because a folder must make sense of its tuning without the user's code.
std::vector<TuningRange> ownRangesOf(const Parameters& parameters) {
    std::vector<TuningRange> ranges;
    for (const QString& text : parameters.has(ownRangesKey) ? parameters.texts(ownRangesKey) : QStringList()) {
        const QStringList words = text.split(u' ');
        const auto endAt = [&](int place) {
            return parseNumber(words.value(place), DecimalMark::Point).value_or(std::nan(""));
        };
        const QStringList marks = words.mid(3);
        ranges.push_back({endAt(1), endAt(2), marks.contains(u"log") ? Spacing::Logarithmic : Spacing::Even,
                          static_cast<int>(ranges.size()), words.front(), marks.contains(u"whole")});
    }
    return ranges;
}

void checkForeignAlgorithm(const Parameters& parameters, const Bounds& bounds) {
    if (bounds.low.empty()) {
        throw InputError(Core::tr("%1 needs a genome that is a list of numbers, and this one is not")
                             .arg(foreignNameIn(parameters.choice(keys::algorithm))));
    }
    const std::vector<TuningRange> ranges = ownRangesOf(parameters);
    const auto isSound = [](const TuningRange& range) {
        return std::isfinite(range.high - range.low) && range.low < range.high &&
               (range.spacing == Spacing::Even || range.low >= (range.whole ? 1 : std::numeric_limits<double>::min()));
    };
    if (ranges.size() != ownSettingsOf(parameters).size() || !std::ranges::all_of(ranges, isSound)) {
        throw InputError(Core::tr("own_ranges must have a range such as \"step 0.01 1 log\" for each of own_settings"));
    }
}

/// A user's own ask-and-tell class. The living are its latest whole batch, and any that have been scored since.
/// If it pursues several objectives, its offspring alone would be an unfair measure of it, so they survive as in
/// NSGA-II.
class ForeignAlgorithm final : public Algorithm {
public:
    explicit ForeignAlgorithm(const Parameters& parameters)
        : m_choice(parameters.choice(keys::algorithm)), m_settings(ownSettingsOf(parameters)) {}

    /// The size of its batches cannot be known beforehand, so a run starts with the first genome of the first.
    [[nodiscard]] std::vector<double> founderGenes(const Bounds& bounds, Random& random) const override {
        code().start(m_choice, bounds, m_settings, random.next());
        std::vector<double> genes = code().ask();
        genes.resize(bounds.low.size());
        return genes;
    }

    void admit(const Cohort& cohort, std::int64_t firstId) override {
        if (cohort.generation == 0 && firstId == 0) {
            report(cohort, 0, 1);
        }
    }

    [[nodiscard]] Proposals ask(const Cohort& cohort, Random& /*random*/) const override {
        const std::vector<double> rows = code().ask();
        const auto length = std::ssize(cohort.bounds().low);
        Proposals children;
        for (auto row = rows.begin(); row != rows.end(); row += length) {
            children.origins.emplace_back();
            children.genes.emplace_back(row, row + length);
        }
        return children;
    }

    std::vector<std::size_t> tell(const Cohort& cohort, Random& random) override {
        const ForeignCode::Told told = report(cohort, cohort.living(), cohort.fitness.size());
        if (told.population > 0) {
            return leastCrowded(cohort, std::min(told.population, cohort.fitness.size()), random);
        }
        const std::size_t batch = told.batch;
        const std::int64_t firstId = cohort.id(cohort.fitness.size() - 1) + 1 - static_cast<std::int64_t>(batch);
        std::vector<std::size_t> kept(cohort.fitness.size());
        std::iota(kept.begin(), kept.end(), 0);
        std::erase_if(kept, [&](std::size_t place) { return batch > 0 && cohort.id(place) < firstId; });
        return kept;
    }

private:
    [[nodiscard]] ForeignCode& code() const { return ForeignCode::behind(m_choice); }

    ForeignCode::Told report(const Cohort& cohort, std::size_t begin, std::size_t end) {
        std::vector<double> rows;
        for (std::size_t place = begin; place < end; ++place) {
            std::ranges::copy(cohort.evaluation(place, {}).objectives, std::back_inserter(rows));
        }
        return code().tell(rows, rows.size() / (end - begin));
    }

    QString m_choice;
    NumberList m_settings;
};

} // namespace

const AlgorithmKind& foreignAlgorithmKind() {
    constexpr double farthest = 1e300;
    static const AlgorithmKind kind{
        .key = "python",
        .label = {QT_TRANSLATE_NOOP("Label", "Python")},
        .summary = {QT_TRANSLATE_NOOP("Label", "A class in Python proposes the genomes, and is told their fitness.")},
        .create = make<Algorithm, ForeignAlgorithm>,
        .check = checkForeignAlgorithm,
        .parameters = {{.key = ownSettingsKey,
                        .label = {QT_TRANSLATE_NOOP("Label", "Its settings")},
                        .help = {QT_TRANSLATE_NOOP("Label",
                                                   "The values of what an algorithm in Python lists as tunable.")},
                        .type = ValueType::RealList,
                        .minimum = -farthest,
                        .maximum = farthest,
                        .effect = Effect::Restart,
                        .tuning = ownRangesOf},
                       {.key = ownRangesKey,
                        .label = {QT_TRANSLATE_NOOP("Label", "Their ranges")},
                        .help = {QT_TRANSLATE_NOOP(
                            "Label", "The names and ranges of those values. The Python module sets them.")},
                        .type = ValueType::TextList,
                        .effect = Effect::Restart}},
        .hasPopulation = false};
    return kind;
}

} // namespace lifebench::evolution
