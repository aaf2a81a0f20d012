#include "core/formats/lab/screening_copy.h"

#include "core/formats/lab/atlas_journal.h"
#include "core/formats/own/envelope.h"
#include "core/lab/screening/options.h"
#include "core/parameters/changes.h"
#include "core/support/packed.h"

#include <QCborArray>
#include <QCborMap>

#include <array>
#include <limits>

namespace lifebench {
namespace {

using particles::Traits;
using screening::Candidate;

/// A checksum follows it, and then CBOR, which unlike JSON holds NaN.
constexpr QByteArrayView screeningSignature = "lifebench screening 1\n";

constexpr std::array<std::pair<const char*, double Traits::*>, 8> storedTraits{{{"gathering", &Traits::gathering},
                                                                                {"crowding", &Traits::crowding},
                                                                                {"mixing", &Traits::mixing},
                                                                                {"body", &Traits::body},
                                                                                {"at_walls", &Traits::atWalls},
                                                                                {"travel", &Traits::travel},
                                                                                {"moving", &Traits::moving},
                                                                                {"lasting", &Traits::lasting}}};

QByteArray sealed(const QByteArray& body) {
    return screeningSignature.toByteArray() + hashOf(body).toLatin1() + body;
}

/// By name, each with a cell for every candidate.
QCborMap candidateColumns(const std::vector<Candidate>& candidates, const std::vector<MetricSpec>& metrics) {
    QCborMap columns;
    const auto add = [&](const QString& name, const std::function<QCborValue(const Candidate&)>& cellOf) {
        QCborArray cells;
        for (const Candidate& candidate : candidates) {
            cells << cellOf(candidate);
        }
        columns.insert(name, cells);
    };
    add("number", [](const Candidate& each) { return static_cast<qint64>(each.number); });
    add("seed", [](const Candidate& each) { return static_cast<qint64>(each.seed); });
    add("hash", [](const Candidate& each) { return each.hash; });
    add("lasts", [](const Candidate& each) { return each.lasts ? QCborValue(*each.lasts) : QCborValue(); });
    add("speeds", [](const Candidate& each) {
        QByteArray speeds;
        packList(speeds, each.traits.speeds);
        return speeds;
    });
    for (const auto& trait : storedTraits) {
        add(trait.first, [&](const Candidate& each) { return each.traits.*trait.second; });
    }
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        add("metric " + metrics[index].key, [&](const Candidate& each) { return each.metrics[index]; });
    }
    return columns;
}

std::vector<Candidate> candidatesIn(const QCborMap& columns, const std::vector<MetricSpec>& metrics) {
    constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();
    std::vector<Candidate> candidates(
        static_cast<std::size_t>(columns.value(QLatin1String("number")).toArray().size()));
    const auto take = [&](const QString& name, const std::function<void(Candidate&, const QCborValue&)>& store) {
        const QCborArray cells = columns.value(name).toArray();
        for (qsizetype row = 0; Candidate & candidate : candidates) {
            store(candidate, cells.at(row++));
        }
    };
    take("number",
         [](Candidate& each, const QCborValue& cell) { each.number = static_cast<std::size_t>(cell.toInteger()); });
    take("seed", [](Candidate& each, const QCborValue& cell) { each.seed = static_cast<Seed>(cell.toInteger()); });
    take("hash", [](Candidate& each, const QCborValue& cell) { each.hash = cell.toString(); });
    take("lasts", [](Candidate& each, const QCborValue& cell) {
        each.lasts = cell.isBool() ? std::optional(cell.toBool()) : std::nullopt;
    });
    take("speeds", [](Candidate& each, const QCborValue& cell) {
        each.traits.speeds = Unpacker(cell.toByteArray()).takeList<double>();
    });
    for (const auto& trait : storedTraits) {
        take(trait.first,
             [&](Candidate& each, const QCborValue& cell) { each.traits.*trait.second = cell.toDouble(); });
    }
    for (const MetricSpec& metric : metrics) {
        take("metric " + metric.key,
             [](Candidate& each, const QCborValue& cell) { each.metrics.push_back(cell.toDouble(unmeasured)); });
    }
    return candidates;
}

} // namespace

QByteArray ScreeningCopy::bytes() const {
    if (!atlases.empty()) {
        QCborArray journals;
        std::ranges::transform(atlases, std::back_inserter(journals), atlasJournal);
        return sealed(QCborMap{{"atlases", journals}, {"milliseconds", milliseconds}}.toCborValue().toCbor());
    }
    const QJsonObject options = optionsToJson(screening::optionTable(), screening.options);
    const QCborMap body{{"world", QCborMap::fromJsonObject(presetToJson(screening.world, QStringLiteral("preset")))},
                        {"options", QCborMap::fromJsonObject(options)},
                        {"like", screening.source == screening::Source::Mutations},
                        {"milliseconds", milliseconds},
                        {"candidates", candidateColumns(candidates, screening.world.metrics())}};
    return sealed(body.toCborValue().toCbor());
}

ScreeningCopy ScreeningCopy::from(const QByteArray& bytes) {
    const QByteArray packed = bytes.mid(sealed({}).size());
    requireSoundState(sealed(packed) == bytes);
    QCborParserError fault{};
    const QCborMap body = QCborValue::fromCbor(packed, &fault).toMap();
    requireSoundState(fault.error == QCborError::NoError); // What Qt has read up to a fault is not safe to use.
    const auto part = [&](const QString& name) { return body.value(name); };

    if (const QCborArray journals = part("atlases").toArray(); !journals.isEmpty()) {
        ScreeningCopy copy{{}, {}, part("milliseconds").toInteger()};
        for (const auto& journal : journals) {
            copy.atlases.push_back(atlasFromJournal(journal.toByteArray()));
        }
        return copy;
    }
    const screening::Screening stored{presetFromJson(part("world").toMap().toJsonObject()),
                                      optionsFromJson(screening::optionTable(), part("options").toMap().toJsonObject()),
                                      part("like").toBool() ? screening::Source::Mutations : screening::Source::Random};
    stored.check();
    return {stored, candidatesIn(part("candidates").toMap(), stored.world.metrics()), part("milliseconds").toInteger()};
}

} // namespace lifebench
