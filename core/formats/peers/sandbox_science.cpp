#include "core/formats/peers/sandbox_science.h"

#include "core/formats/peers/imported.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle.h"
#include "core/text/json_text.h"

#include <QJsonArray>

#include <algorithm>

namespace lifebench {
namespace {

constexpr double gpuWeakening = 60;

/// The site's engines have one law, at different scales. Its third, on the GPU in 3D, is not offered.
struct SandboxEngine {
    QString id;
    QString offer;
    double weakening;
    double innerRadius; ///< The middle of the range that it draws them from.
    double outerRadius;
    QString notice;
};

SandboxEngine cpuEngine() {
    return {
        "cpu",
        Core::tr("Use the CPU Engine"),
        1,
        45,
        120,
        Core::tr(
            "This Sandbox Science preset has the forces of that site's CPU engine, which starts in a box 420 px deep.")};
}

SandboxEngine gpuEngine() {
    return {
        "gpu",
        Core::tr("Use the GPU Engine"),
        gpuWeakening,
        18,
        48,
        Core::tr(
            "This Sandbox Science preset has the forces of that site's usual engine, on the GPU in 2D, which starts with 64,000 particles and no walls.")};
}

Changes sandboxPhysics() {
    return plainPhysics({{particles::keys::width, 1600.0},
                         {particles::keys::height, 900.0},
                         {particles::keys::boundary, QString("bounce")},
                         {particles::keys::law, QString("core")}});
}

/// Reads a value as that of one of our own keys, whose checks then apply.
Value readAs(const ParameterTable& table, const QString& ours, const QJsonValue& json, const QString& theirs) {
    return atPlace(theirs, [&] { return changesFromJson(table, {{ours, json}}).front().value; });
}

bool holds(const QJsonObject& object, const QString& key) {
    return object.contains(key) && !object[key].isNull();
}

/// Gathers the changes that a preset's sections make, and a notice for each that is missing.
struct SandboxReader {
    void readMatrices(const QJsonObject& matrices) {
        requireKnownKeys(matrices, {"forces", "minRadius", "maxRadius"});
        if (holds(matrices, "forces")) {
            changes.push_back({particles::keys::rules, table(matrices, "forces", "rules")});
        } else {
            notices << Core::tr("It holds no rules, so they were drawn from the seed.");
        }
        if (holds(matrices, "minRadius") != holds(matrices, "maxRadius")) {
            throw InputError(Core::tr("minRadius and maxRadius must be given together"));
        }
        if (holds(matrices, "minRadius")) {
            readRadii(table(matrices, "minRadius", "inner_radii"), table(matrices, "maxRadius", "radii"));
        } else {
            changes.insert(changes.end(), {{particles::keys::radius, engine.outerRadius},
                                           {particles::keys::core, engine.innerRadius / engine.outerRadius}});
            notices << Core::tr("It holds no radii, so %1 and %2 px were assumed for every pair.")
                           .arg(engine.innerRadius)
                           .arg(engine.outerRadius);
        }
    }

    void readRadii(const Table& inner, const Table& outer) {
        // That program tests the inner radius first, so a pair repels out to it even if the outer one is smaller.
        const Table reach = Table::generate(outer.rows(), outer.columns(), [&](int a, int b) {
            return std::max(outer.at(a, b), inner.contains(a, b) ? inner.at(a, b) : 0);
        });
        if (reach != outer) {
            notices << Core::tr("Where minRadius exceeds maxRadius, the pair only repels, out to minRadius.");
        }
        changes.insert(changes.end(), {{particles::keys::radii, reach}, {particles::keys::innerRadii, inner}});
    }

    void readSettings(const QJsonObject& settings) {
        requireKnownKeys(settings, {"species", "numParticles", "frictionFactor", "forceFactor"});
        QStringList assumed;
        const auto number = [&](const QString& key, const QString& ours, double usual) {
            if (!holds(settings, key)) {
                assumed << key + QStringLiteral(" = %1").arg(usual);
                return usual;
            }
            return std::get<double>(readAs(particles::model().info().parameters, ours, settings[key], key));
        };
        changes.insert(changes.end(),
                       {{particles::keys::count, number("numParticles", "count", 6000)},
                        {particles::keys::friction, tidied(1 - number("frictionFactor", "friction", 0.3))},
                        {particles::keys::forceScale, number("forceFactor", "force_scale", 1) / engine.weakening}});
        if (holds(settings, "species")) {
            changes.push_back({particles::keys::species, number("species", "species", 0)});
        }
        if (!assumed.isEmpty()) {
            notices << Core::tr("For the settings that it lacks, these were assumed: %1.").arg(assumed.join(", "));
        }
    }

    static Table table(const QJsonObject& matrices, const QString& key, const QString& ours) {
        return std::get<Table>(readAs(particles::model().info().parameters, ours, matrices[key], key));
    }

    SandboxEngine engine;
    Changes changes{};
    QStringList notices{
        engine.notice,
        Core::tr(
            "It holds no world or start. Assumed: a flat world of 1600 x 900 px with bouncing walls, and a random start at rest.")};
};

Opened sandboxWorld(const QJsonObject& file, const QStringList& colors, Seed seed) {
    const QJsonObject matrices = objectAt(file, "matrices");
    const QJsonObject settings = objectAt(file, "settings");
    const double colorCount = std::min<double>(static_cast<double>(colors.size()), particles::maxSpecies);
    if (matrices.isEmpty() && settings.isEmpty()) {
        if (colors.isEmpty()) {
            throw InputError(Core::tr("it is a Sandbox Science preset with no matrices, colors or settings"));
        }
        Opened opened =
            importedWorld({}, {{"species", colorCount}}, seed,
                          {Core::tr("This Sandbox Science preset holds colours alone, and no rules or physics.")});
        opened.colors = colors;
        return opened;
    }
    // The site seldom writes a force factor. Lifebench does, and means it for the CPU engine.
    const bool isForCpu = holds(settings, "forceFactor");
    Opened opened;
    std::vector<EngineReading> readings;
    for (const SandboxEngine& engine : {isForCpu ? gpuEngine() : cpuEngine(), isForCpu ? cpuEngine() : gpuEngine()}) {
        SandboxReader reader{engine};
        atPlace("matrices", [&] { reader.readMatrices(matrices); });
        atPlace("settings", [&] { reader.readSettings(settings); });
        if (matrices.isEmpty() && !holds(settings, "species") && !colors.isEmpty()) {
            reader.changes.push_back({particles::keys::species, colorCount});
        }
        opened = importedWorld(sandboxPhysics(), reader.changes, seed, reader.notices);
        readings.insert(readings.begin(), {engine.id, engine.offer, opened.preset.parameters, opened.notices});
    }
    opened.readings = readings;
    return opened;
}

QString sandboxName(const Preset& preset) {
    constexpr qsizetype longest = 32;
    QString name = preset.name.trimmed().left(longest);
    if (!name.isEmpty() && name.back().isHighSurrogate()) {
        name.chop(1);
    }
    return name.isEmpty() ? QStringLiteral("Lifebench") : name;
}

} // namespace

bool isSandboxScience(const QJsonObject& file) {
    return !file.contains("format") && (file.contains("matrices") || (file.contains("v") && file.contains("types")));
}

Opened importSandboxScience(const QJsonObject& file, Seed seed) {
    if (file.contains("v") && file["v"].toDouble() != 1) {
        throw InputError(Core::tr("it is a Sandbox Science preset, but only those with \"v\": 1 can be opened"));
    }
    requireKnownKeys(file, {"v", "id", "meta", "types", "matrices", "colors", "settings"});
    const QStringList colors =
        holds(file, "colors")
            ? std::get<QStringList>(readAs(particles::model().info().view, "species_colors", file["colors"], "colors"))
            : QStringList();
    Opened opened = sandboxWorld(file, colors, seed);
    opened.preset.view.set(particles::keys::speciesColors, colors);
    const QJsonObject meta = objectAt(file, "meta");
    opened.preset.name = textAt(meta, "name");
    opened.preset.notes = textAt(meta, "description");
    return opened;
}

Exported exportSandboxScience(const ExportSource& source) {
    const Preset& preset = source.preset;
    const Parameters& parameters = preset.parameters;
    const Table& rules = parameters.table(particles::keys::rules);
    const int count = rules.rows();
    const Table forces =
        Table::generate(count, count, [&](int a, int b) { return std::clamp(rules.at(a, b), -1.0, 1.0); });
    const auto outer = std::get<Table>(preset.model->effectiveValue(parameters, particles::keys::radii));
    const auto wanted = std::get<Table>(preset.model->effectiveValue(parameters, particles::keys::innerRadii));
    const Table inner =
        Table::generate(count, count, [&](int a, int b) { return std::min(wanted.at(a, b), outer.at(a, b)); });
    // That program refuses any key that it does not know.
    QJsonObject file{
        {"v", 1},
        {"meta", QJsonObject{{"name", sandboxName(preset)}, {"description", preset.notes}}},
        {"matrices", QJsonObject{{"forces", valueToJson(forces)},
                                 {"minRadius", valueToJson(inner)},
                                 {"maxRadius", valueToJson(outer)}}},
        {"settings", QJsonObject{{"species", count},
                                 {"numParticles", parameters.integer(particles::keys::count)},
                                 {"frictionFactor", tidied(1 - parameters.real(particles::keys::friction))},
                                 {"forceFactor", parameters.real(particles::keys::forceScale)}}},
    };
    QJsonArray types{"forces", "radii", "settings"};
    const QStringList colors = preset.view.texts(particles::keys::speciesColors).mid(0, count);
    const bool colored = colors.size() == count && !colors.contains(QString());
    if (colored) {
        file["colors"] = QJsonArray::fromStringList(colors);
        types.append("colors");
    }
    file["types"] = types;

    Exported exported{formatJson(file, {"v", "meta", "types"}),
                      noticeOfLosses(preset, sandboxPhysics(),
                                     {"width", "height", "radius", "radii", "core", "inner_radii", "decay",
                                      "pair_order", "force_scale", "friction"})};
    if (forces != rules) {
        exported.notices << Core::tr("Rules beyond -1 and 1 were cut to that range.");
    }
    if (!colored && !colors.join(QString()).isEmpty()) {
        exported.notices << Core::tr("The colours were left out, because only some species have one of their own.");
    }
    exported.notices
        << Core::tr("The format holds no world size and no seed.")
        << Core::tr(
               "That site ignores a preset's settings, so set its sliders yourself: %1 particles, a friction factor of %2, and a force factor of %3 on its CPU engine or %4 on its GPU engine.")
               .arg(parameters.integer(particles::keys::count))
               .arg(1 - parameters.real(particles::keys::friction))
               .arg(parameters.real(particles::keys::forceScale))
               .arg(parameters.real(particles::keys::forceScale) * gpuWeakening);
    if (parameters.real(particles::keys::forceScale) * gpuWeakening > 2) {
        exported.notices.back() += u' ' + Core::tr("Its force slider ends at 2, so type in a larger value.");
    }
    return exported;
}

} // namespace lifebench
