#include "core/models/ecosystem/genome.h"

#include "core/parameters/parameter_table.h"
#include "core/support/error.h"
#include "core/text/json_fields.h"
#include "core/text/number_text.h"

#include <algorithm>

namespace lifebench::ecosystem {
namespace {

/// A float by its shortest digits, which read back as the same float.
double briefly(float value) {
    return formatNumber(value).toDouble();
}

double geneFrom(const QJsonValue& value, const QString& place, ValueType type, double minimum, double maximum) {
    if (!value.isDouble()) {
        throw InputError(Core::tr("%1 must be a number").arg(place));
    }
    ParameterSpec{.key = place, .label = {}, .help = {}, .type = type, .minimum = minimum, .maximum = maximum}
        .checkNumber(value.toDouble(), place);
    return value.toDouble();
}

QJsonArray listOfLength(const QJsonValue& value, const QString& place, std::size_t length) {
    if (static_cast<std::size_t>(value.toArray().size()) != length) {
        throw InputError(Core::tr("%1 must be a list of %2").arg(place).arg(length));
    }
    return value.toArray();
}

Genome genomeFrom(const QJsonObject& entry) {
    requireKnownKeys(entry, {"counts", "rules", "hue"});
    const QJsonArray counts = listOfLength(entry["counts"], "counts", bodyKinds);
    const QJsonArray rows = listOfLength(entry["rules"], "rules", bodyKinds);
    Genome genome;
    for (int kind = 0; auto& row : genome.rules) {
        genome.counts[static_cast<std::size_t>(kind)] = static_cast<std::uint32_t>(
            geneFrom(counts[kind], cellKey("counts", kind), ValueType::Integer, 0, mostOfAKind));
        const QJsonArray cells = listOfLength(rows[kind], cellKey("rules", kind), row.size());
        for (int column = 0; float& rule : row) {
            rule = static_cast<float>(geneFrom(cells[column], cellKey("rules", kind, column), ValueType::Real, -1, 1));
            ++column;
        }
        ++kind;
    }
    if (entry.contains("hue")) {
        genome.hue = static_cast<float>(geneFrom(entry["hue"], "hue", ValueType::Real, 0, 1));
    }
    if (genome.size() < smallestGenome) {
        throw InputError(Core::tr("an organism needs at least %1 particles").arg(smallestGenome));
    }
    return genome;
}

} // namespace

bool Genome::isSound() const {
    const auto isRow = [](const auto& row) {
        return std::ranges::all_of(row, [](float rule) { return std::abs(rule) <= 1; });
    };
    return std::ranges::max(counts) <= mostOfAKind && size() >= smallestGenome && std::ranges::all_of(rules, isRow) &&
           hue >= 0 && hue <= 1;
}

Genome randomGenome(Random& random) {
    Genome genome{.counts = {3 + random.below(5), 3 + random.below(5), random.below(4)}};
    for (auto& row : genome.rules) {
        std::ranges::generate(row, [&] { return static_cast<float>(random.uniform(-1, 1)); });
    }
    genome.hue = static_cast<float>(random.uniform());
    return genome;
}

Genome mutated(const Genome& parent, Mutation mutation, Random& random) {
    constexpr double hueDrift = 0.003;
    Genome child = parent;
    for (auto& row : child.rules) {
        for (float& rule : row) {
            if (random.chance(mutation.rate)) {
                rule = static_cast<float>(std::clamp(rule + mutation.size * random.normal(), -1.0, 1.0));
            }
        }
    }
    for (std::uint32_t& count : child.counts) {
        if (random.chance(mutation.rate)) {
            count = random.chance(0.5) ? std::min(count + 1, mostOfAKind) : std::max(count, 1U) - 1;
        }
    }
    if (child.size() < smallestGenome) {
        child.counts = parent.counts;
    }
    if (child != parent) {
        child.hue = turnedHue(child.hue, hueDrift * random.normal());
    }
    return child;
}

double squaredDistance(const Genome& a, const Genome& b) {
    const auto squared = [](double difference) { return difference * difference; };
    double sum = 0;
    for (std::size_t kind = 0; kind < bodyKinds; ++kind) {
        sum += squared((static_cast<double>(a.counts[kind]) - b.counts[kind]) / 4);
        for (std::size_t column = 0; column < a.rules[kind].size(); ++column) {
            sum += squared(a.rules[kind][column] - b.rules[kind][column]);
        }
    }
    return sum;
}

float turnedHue(float hue, double turn) {
    return static_cast<float>(hue + turn - std::floor(hue + turn));
}

QJsonArray genomesToJson(const std::vector<Genome>& genomes) {
    QJsonArray entries;
    for (const Genome& genome : genomes) {
        QJsonArray counts;
        QJsonArray rows;
        for (std::size_t kind = 0; kind < bodyKinds; ++kind) {
            counts.append(static_cast<int>(genome.counts[kind]));
            QJsonArray row;
            std::ranges::transform(genome.rules[kind], std::back_inserter(row), briefly);
            rows.append(row);
        }
        entries.append(QJsonObject{{"counts", counts}, {"rules", rows}, {"hue", briefly(genome.hue)}});
    }
    return entries;
}

std::vector<Genome> genomesFromJson(const QJsonArray& entries) {
    if (entries.isEmpty()) {
        throw InputError(Core::tr("it holds no organisms"));
    }
    std::vector<Genome> genomes;
    genomes.reserve(static_cast<std::size_t>(entries.size()));
    for (int index = 0; index < entries.size(); ++index) {
        genomes.push_back(atPlace(cellKey("genomes", index), [&] { return genomeFrom(entries[index].toObject()); }));
    }
    return genomes;
}

} // namespace lifebench::ecosystem
