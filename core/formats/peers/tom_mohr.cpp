#include "core/formats/peers/tom_mohr.h"

#include "core/formats/peers/imported.h"
#include "core/formats/peers/tom_mohr_physics.h"
#include "core/formats/peers/zip_archive.h"
#include "core/formats/tables/records.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/particle.h"
#include "core/text/text_decoding.h"

#include <QRegularExpression>

#include <cmath>

namespace lifebench {
namespace {

constexpr const char* matrixEntry = "matrix.tsv";
constexpr const char* particlesEntry = "particles.tsv";
constexpr const char* physicsEntry = "physics.toml";

constexpr double importedSide = TomMohrPhysics::importedSide;
constexpr double fastest = 1e6; ///< In world widths a second.

Changes tomMohrWorld() {
    return plainPhysics({{particles::keys::width, importedSide},
                         {particles::keys::height, importedSide},
                         {particles::keys::law, QString("core")},
                         {particles::keys::core, 0.3}});
}

/// As a population table of ours. `species` is the limit on entry, and how many are in use on return.
DataTable readTomMohrParticles(const QString& text, int& species, QStringList& notices) {
    constexpr double speedScale = importedSide * TomMohrPhysics::secondsPerStep;
    DataTable table{.columns = particles::model().info().populationColumns, .cells = {}};
    double highest = 0;
    notices += forEachRecord(text, {{"color", "x", "y", "vx", "vy"}, particles::maxCount}, [&](const Record& record) {
        const double color = record.wholeNumber(0, 0, species - 1);
        highest = std::max(highest, color);
        table.cells.insert(table.cells.end(),
                           {static_cast<double>(table.rowCount()), color, record.number(1, 0, 1) * importedSide,
                            record.number(2, 0, 1) * importedSide, record.number(3, -fastest, fastest) * speedScale,
                            record.number(4, -fastest, fastest) * speedScale});
    });
    species = static_cast<int>(highest) + 1;
    return table;
}

void placeParticles(Opened& opened, const QByteArray& entry, bool hasRules) {
    Preset& preset = opened.preset;
    int species = hasRules ? preset.parameters.integer(particles::keys::species) : particles::maxSpecies;
    const DataTable population = readTomMohrParticles(decodeText(entry), species, opened.notices);
    if (!hasRules) {
        preset.change({{particles::keys::species, static_cast<double>(species)}});
    }
    const Replacement replacement = preset.model->replacement(population, preset.parameters);
    preset.change(replacement.changes);
    Run run(preset);
    run.apply(replacement.event);
    opened.run = run.record();
}

QByteArray particlesTable(const ExportSource& source, double side) {
    const Parameters& parameters = source.preset.parameters;
    const double width = static_cast<float>(parameters.real(particles::keys::width));
    const double height = static_cast<float>(parameters.real(particles::keys::height));
    const double speedScale = parameters.real(particles::keys::dt) / side / TomMohrPhysics::secondsPerStep;
    const DataTable population = source.population != nullptr
                                     ? *source.population
                                     : source.preset.model->start(parameters, source.preset.seed)->population();
    const auto speedOf = [&](double ours) { return std::clamp(ours * speedScale, -fastest, fastest); };
    QByteArray text = "x\ty\tvx\tvy\tcolor\n";
    for (std::size_t id = 0; id < population.rowCount(); ++id) {
        using namespace particles;
        const std::span<const double> row = population.row(id);
        for (const double value :
             {row[XColumn] / width, row[YColumn] / height, speedOf(row[VxColumn]), speedOf(row[VyColumn])}) {
            text += withDecimalPoint(value) + '\t';
        }
        text += QByteArray::number(static_cast<int>(row[SpeciesColumn])) + '\n';
    }
    return text;
}

} // namespace

bool isTomMohrClipboard(const QString& text) {
    static const QRegularExpression form(R"(\A(?:-?\d+[.,]\d{6}(?:\t|\t?\n|\z))++\s*\z)");
    return text.contains(u'\t') && form.match(text).hasMatch();
}

Opened importTomMohr(const QByteArray& archive, Seed seed) {
    const QMap<QString, QByteArray> files =
        unzip(archive, {{matrixEntry, mebibyte}, {particlesEntry, maxZipBytes}, {physicsEntry, mebibyte}});
    if (files.isEmpty()) {
        throw InputError(Core::tr(
            "it is a ZIP archive, but not a tom-mohr save, having no matrix.tsv, particles.tsv or physics.toml; a workbook must first be saved as CSV"));
    }
    QStringList assumed;
    const Changes physics = atPlace(
        physicsEntry, [&] { return TomMohrPhysics::fromToml(decodeText(files[physicsEntry]), assumed).changes(); });
    Opened opened = importedWorld(
        tomMohrWorld(), physics, seed,
        {Core::tr(
            "A tom-mohr save holds no size, time step or colours. Assumed: 1000 x 1000 px, and steps of 0.02 s.")});
    if (!assumed.isEmpty()) {
        opened.notices << Core::tr("For the settings that it lacks, that program's defaults were assumed: %1.")
                              .arg(assumed.join(", "));
    }
    if (files.contains(matrixEntry)) {
        opened.preset = atPlace(
            matrixEntry, [&] { return withRuleTable(opened.preset, matrixFromText(decodeText(files[matrixEntry]))); });
    } else {
        opened.notices << Core::tr("It holds no rules, so they were drawn from the seed.");
    }
    if (files.contains(particlesEntry)) {
        atPlace(particlesEntry, [&] { placeParticles(opened, files[particlesEntry], files.contains(matrixEntry)); });
    } else {
        opened.preset.change({{particles::keys::count, 10'000.0}});
        opened.notices << Core::tr("It holds no particles, so 10,000 start at random, at rest.");
    }
    return opened;
}

Exported exportTomMohr(const ExportSource& source) {
    const Parameters& parameters = source.preset.parameters;
    const double side = std::sqrt(parameters.real(particles::keys::width) *
                                  parameters.real(particles::keys::height)); // Keeps the density.
    TomMohrPhysics physics = TomMohrPhysics::of(parameters, side);
    const bool wasExtreme = physics.cutToRange();
    Changes fixed = tomMohrWorld();
    fixed.push_back({"boundary", QString(physics.periodic ? "wrap" : "clamp")});
    // What shapes only the start is in the particles themselves.
    QStringList held{"width", "height", "radius", "decay", "pair_order", "force_scale", "friction", "dt"};
    for (const ParameterSpec& spec : source.preset.model->info().parameters) {
        held += spec.effect == Effect::Restart ? QStringList{spec.key} : QStringList();
    }
    Exported exported{
        zipArchive({{matrixEntry, matrixToText({parameters.table(particles::keys::rules), {}}, u'\t').toUtf8()},
                    {particlesEntry, particlesTable(source, side)},
                    {physicsEntry, physics.toml()}}),
        noticeOfLosses(source.preset, fixed, held)};
    if (wasExtreme) {
        exported.notices << Core::tr(
            "The radius or the force is extreme, and was cut to what Lifebench can open again.");
    }
    if (parameters.real(particles::keys::width) != parameters.real(particles::keys::height)) {
        exported.notices << Core::tr("The world became a square of the same area.");
    }
    return exported;
}

} // namespace lifebench
