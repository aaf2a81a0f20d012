#include "core/formats/peers/hunar.h"

#include "core/formats/peers/imported.h"
#include "core/models/particles/keys.h"
#include "core/parameters/look_keys.h"
#include "core/support/error.h"
#include "core/text/number_text.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace lifebench {
namespace {

constexpr int groupCount = 4;
constexpr std::size_t countsAt = 32;
constexpr std::size_t viscosityAt = 36;
constexpr std::size_t numberCount = 37;
constexpr double strengthScale = 100;

/// What that program never varies, and so never stores.
Changes hunarPhysics(double friction) {
    constexpr std::array<std::array<int, groupCount>, groupCount> sources{
        {{0, 1, 2, 3}, {1, 0, 2, 3}, {2, 0, 1, 3}, {2, 0, 1, 3}}};
    const Table order = Table::generate(groupCount * groupCount, 2, [&](int pass, int column) {
        return column == 0 ? pass / groupCount
                           : sources.at(static_cast<std::size_t>(pass / groupCount))
                                 .at(static_cast<std::size_t>(pass % groupCount));
    });
    return plainPhysics({{"species", double{groupCount}},
                         {"width", 1600.0},
                         {"height", 900.0},
                         {"boundary", QString("bounce")},
                         {"law", QString("constant")},
                         {"update", QString("by_pair")},
                         {"pair_order", order}},
                        hunarWalls(10, friction));
}

QStringList noticeOfRoundedCounts(const NumberList& counts) {
    constexpr int multiple = 64;
    NumberList rounded = counts;
    for (double& count : rounded) {
        count = std::floor(count / multiple) * multiple;
    }
    if (rounded == counts) {
        return {};
    }
    return {
        Core::tr("That program rounds each count down to a multiple of 64, so it shows %1 where Lifebench shows %2.")
            .arg(valueToText(rounded), valueToText(counts))};
}

} // namespace

std::optional<NumberList> hunarNumbers(const QString& text) {
    static const QRegularExpression blanks(R"(\s+)", QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longest = 100'000;
    if (text.size() > longest) {
        return std::nullopt;
    }
    const QStringList words = text.split(blanks, Qt::SkipEmptyParts);
    const bool longLine =
        !text.trimmed().contains(u'\n') && words.size() > 8 && !text.contains(u'[') && !text.contains(u'{');
    NumberList numbers;
    for (const QString& word : words) {
        const std::optional<double> number = parseNumber(word);
        if (!number && longLine && numbers.size() > 1) {
            throw InputError(
                Core::tr("entry %1 is \"%2\", which is not a number").arg(numbers.size() + 1).arg(excerpt(word)));
        }
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    // No square table has 37 cells, so a model that an editor has wrapped is still recognised.
    return longLine || numbers.size() == numberCount ? std::optional(numbers) : std::nullopt;
}

Opened importHunar(const NumberList& numbers, Seed seed) {
    if (numbers.size() != numberCount) {
        throw InputError(
            Core::tr(
                "it is one line of %1 numbers, but a hunar4321 model has %2; forks of that program write other layouts, which cannot be told apart")
                .arg(numbers.size())
                .arg(numberCount));
    }
    const auto at = [&](int row, int column) {
        const int index = 2 * groupCount * row + column;
        return numbers[static_cast<std::size_t>(index)];
    };
    const double viscosity = numbers[viscosityAt];
    if (viscosity < 0 || viscosity > 1) {
        throw InputError(
            Core::tr("its last number, the viscosity, is %1, but must be from 0 to 1").arg(formatNumber(viscosity)));
    }
    // Strengths beyond the range of the rules go into the force scale.
    const double mostRule = particles::model().info().parameters.at(particles::keys::rules).maximum;
    const Table strengths = Table::generate(groupCount, groupCount, at);
    const auto [least, most] = std::ranges::minmax(strengths.cells());
    const double scale = std::max(1.0, std::ceil(tidied(std::max(-least, most) / strengthScale / mostRule)));
    const NumberList counts(&numbers[countsAt], &numbers[viscosityAt]);
    Opened opened = importedWorld(
        hunarPhysics(tidied(1 - viscosity)),
        {
            {"rules", Table::generate(groupCount, groupCount,
                                      [&](int a, int b) { return tidied(at(a, b) / strengthScale / scale); })},
            {"radii", Table::generate(groupCount, groupCount, [&](int a, int b) { return at(a, groupCount + b); })},
            {"species_counts", counts},
            {"force_scale", scale},
            {"friction", tidied(1 - viscosity)},
        },
        seed,
        {Core::tr(
            "A hunar4321 model holds no world size, start or order of passes. Assumed: 1600 x 900 px with walls that repel within 10 px, a random start at rest, and the order that most of its models were made with.")});
    opened.notices += noticeOfRoundedCounts(counts);
    opened.preset.view.set(particles::keys::speciesNames, QStringList{"Green", "Red", "White", "Yellow"});
    opened.preset.view.set(particles::keys::speciesColors, QStringList{"#2fd6a0", "#ff5a36", "#f2f2f2", "#f0e442"});
    opened.preset.view.set(particles::keys::size, 4.0);
    opened.preset.view.set(look::keys::trail, 0.6);
    return opened;
}

Exported exportHunar(const ExportSource& source) {
    const Preset& preset = source.preset;
    const Parameters& parameters = preset.parameters;
    if (parameters.integer(particles::keys::species) > groupCount) {
        throw InputError(Core::tr("a hunar4321 model holds at most %1 species, but this preset has %2")
                             .arg(groupCount)
                             .arg(parameters.integer(particles::keys::species)));
    }
    const Table& rules = parameters.table(particles::keys::rules);
    const auto radii = std::get<Table>(preset.model->effectiveValue(parameters, particles::keys::radii));
    const double scale = strengthScale * parameters.real(particles::keys::forceScale);
    NumberList numbers;
    for (int row = 0; row < groupCount; ++row) {
        for (int column = 0; column < groupCount; ++column) {
            numbers.push_back(rules.contains(row, column) ? rules.at(row, column) * scale : 0);
        }
        for (int column = 0; column < groupCount; ++column) {
            numbers.push_back(radii.contains(row, column) ? radii.at(row, column) : 0);
        }
    }
    const auto counts = std::get<NumberList>(preset.model->effectiveValue(parameters, particles::keys::speciesCounts));
    numbers.insert(numbers.end(), counts.begin(), counts.end());
    numbers.resize(viscosityAt);
    numbers.push_back(1 - parameters.real(particles::keys::friction));

    Exported exported{{},
                      noticeOfLosses(preset, hunarPhysics(parameters.real(particles::keys::friction)),
                                     {"radius", "radii", "core", "inner_radii", "decay", "species_counts",
                                      "force_scale", "friction"}) +
                          noticeOfRoundedCounts(counts)};
    for (const double number : numbers) {
        exported.bytes += formatNumber(tidied(number)).toLatin1() + ' '; // Its loader needs the last space too.
    }
    return exported;
}

} // namespace lifebench
