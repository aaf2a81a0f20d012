#include "tests/fuzz/readers.h"

#include "core/formats/lab/journal.h"
#include "core/formats/lab/reports/analysis_files.h"
#include "core/formats/lab/reports/experiment_tables.h"
#include "core/formats/lab/search/search_copy.h"
#include "core/formats/lab/search/search_journal.h"
#include "core/formats/lab/search/search_tables.h"
#include "core/formats/open.h"
#include "core/formats/own/autosave_file.h"
#include "core/formats/own/built_ins.h"
#include "core/formats/own/envelope.h"
#include "core/formats/own/experiment_file.h"
#include "core/formats/own/lesson_json.h"
#include "core/formats/own/run_file.h"
#include "core/formats/peers/export_formats.h"
#include "core/formats/peers/zip_archive.h"
#include "core/formats/tables/cities.h"
#include "core/formats/tables/data_csv.h"
#include "core/lab/experiment/reuse.h"
#include "core/lab/search/options.h"
#include "core/lab/search/shortlist.h"
#include "core/models/creatures/genome/variation.h"
#include "core/models/creatures/trial/conditions.h"
#include "core/models/ecosystem/frame.h"
#include "core/models/models.h"
#include "core/models/problems/solution.h"
#include "core/models/problems/solver.h"
#include "core/run/evolving.h"
#include "core/run/lesson_run.h"
#include "core/support/packed.h"
#include "core/text/formula.h"
#include "core/text/formula_terms.h"
#include "core/text/json_text.h"
#include "core/text/text_decoding.h"
#include "tests/fuzz/table_readers.h"
#include "tests/support/experiments.h"
#include "tests/support/scenes.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTemporaryFile>

namespace lifebench::testing {
namespace {

const std::vector<Preset>& smallWorlds() {
    static const std::vector<Preset> worlds{
        particlePreset({"count=3", "species=2"}),
        presetWith(modelNamed("floys"), {"count=3", "variant=article", "dimensions=3"}),
        presetWith(modelNamed("floys"), {"count=3", "evolving=true", "generation_steps=1"}),
        presetWith(modelNamed("creatures"), {"population=2"}),
        presetWith(modelNamed("problems"), {"population=3", "length=5", "selection=novelty"}),
        presetWith(modelNamed("problems"), {"population=3", "length=2", "problem=sphere", "survival=age_fitness"}),
        particlePreset({"count=3", "species=2", "dimensions=3", "masses=[1,2]", "wall_margin=50"}),
        presetWith(modelNamed("problems"), {"population=3", "length=4", "problem=tsp", "survival=crowding"}),
        presetWith(modelNamed("ecosystem"), {"founders=2", "width=160", "height=160"})};
    return worlds;
}

/// The first byte chooses.
const Preset& worldOf(const QByteArray& bytes) {
    return smallWorlds()[bytes.isEmpty() ? 0 : static_cast<unsigned char>(bytes[0]) % smallWorlds().size()];
}

QByteArrayList forEachWorld(QByteArray (*seedOf)(const Run&)) {
    QByteArrayList seeds;
    for (char index = 0; const Preset& world : smallWorlds()) {
        const QByteArray seed = seedOf(Run(world));
        seeds += seed.isEmpty() ? QByteArrayList() : QByteArrayList{index + seed};
        ++index;
    }
    return seeds;
}

/// What was accepted must also work: step, measure without NaN, draw and save.
void exercise(Simulation& simulation) {
    constexpr std::size_t quickSize = 50;
    if (simulation.population().rowCount() > quickSize) {
        return;
    }
    simulation.advance(0, {});
    // A test problem may be unsolved, or its whole population unfit. An ecosystem may have died out.
    const std::unique_ptr<Frame> frame = simulation.frame();
    const auto* const living = dynamic_cast<const ecosystem::EcosystemFrame*>(frame.get());
    const bool mayLackValues = dynamic_cast<const problems::ProblemFrame*>(frame.get()) != nullptr ||
                               (living != nullptr && living->organisms.empty());
    // Where only biters have fed, bites are no share of what was grazed.
    const int mostLacking = living != nullptr ? 1 : 0;
    if (!mayLackValues && std::ranges::count_if(simulation.measure(),
                                                [](double metric) { return !std::isfinite(metric); }) > mostLacking) {
        throw std::logic_error("a metric is not finite");
    }
    std::ignore = genomesOf(simulation);
    std::ignore = simulation.save();
}

bool startsQuickly(const Preset& preset) {
    return preset.model->info().parameters.contains("count") && preset.parameters.integer("count") <= 50;
}

void readAnyFile(const QByteArray& bytes) {
    const Opened opened = openBytes(bytes, {});
    if (opened.experiment && opened.experiment->repeats < 100) {
        opened.experiment->check();
    }
    if (startsQuickly(opened.preset)) {
        exercise(*opened.preset.model->start(opened.preset.parameters, opened.preset.seed));
    }
    try {
        if (openBytes(presetFile(opened.preset), {}).preset.parameters != opened.preset.parameters) {
            throw std::logic_error("a preset changed on being written");
        }
    } catch (const InputError& error) {
        throw std::logic_error(error.what());
    }
}

lab::Experiment smallExperiment() {
    const Preset& preset = smallWorlds()[2];
    return {.preset = preset,
            .factors = {lab::factorFromText(preset.model->info().parameters, "neighbors=1,2")},
            .repeats = 1,
            .countsEvaluations = true,
            .budget = 6,
            .metric = preset.mainMetric()};
}

QByteArrayList ownFiles() {
    QByteArrayList seeds{experimentFile(smallExperiment()), presetFile(builtInPreset("lesson-two-floys"))};
    for (const Preset& world : smallWorlds()) {
        const Run run(world);
        seeds << presetFile(world) << runFile(run.record());
        if (!genomesOf(run.simulation()).isEmpty()) {
            seeds << genomesFile(world, genomesOf(run.simulation()));
        }
    }
    return seeds;
}

QByteArrayList otherFiles() {
    QByteArrayList seeds{"Title\n;a;b\na;0,5;-1\nb;\"1\";0\n",
                         "x = np.array([[1, 0], [0, 1]])",
                         ",0,1\n0,1,0\n1,0,1\n",
                         "#\ta\tb\n#1\t\t50%\n#2\tTRUE\t\n",
                         "particle_life.html#123",
                         "Attract:\n0.1\nMinR:\n10\nMaxR:\n20\n"};
    for (const ExportFormat& format : exportFormats()) {
        seeds << exportPreset(smallWorlds().front(), format.id).bytes;
    }
    return seeds;
}

/// An archive's checksums would stop almost every change, so its files come unpacked, parted by form feeds.
void readSaveEntries(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    readAnyFile(zipArchive(
        {{"physics.toml", parts.value(0)}, {"matrix.tsv", parts.value(1)}, {"particles.tsv", parts.value(2)}}));
}

/// Likewise past the checksum of a saved run.
void readPackedState(const QByteArray& bytes) {
    const Preset& world = worldOf(bytes);
    exercise(*world.model->restore(world.parameters, world.seed, bytes.mid(1)));
}

void readEvent(const QByteArray& bytes) {
    const Preset& world = worldOf(bytes);
    const QJsonObject event = parseJsonObject(decodeText(bytes.mid(1)));
    const std::unique_ptr<Simulation> simulation = world.model->start(world.parameters, world.seed);
    simulation->act({.action = textAt(event, "action"), .values = objectAt(event, "values")});
    exercise(*simulation);
}

QByteArrayList someEvents() {
    return {QByteArray(1, 1) + R"({"action": "stranger"})",
            QByteArray(1, 2) + R"({"action": "gene", "values": {"id": 0, "gene": 1, "level": 2}})",
            QByteArray(1, 3) + R"({"action": "budget", "values": {"evaluations": 3}})",
            QByteArray(1, 8) + R"({"action": "rich_ground", "values": {"x": 5, "y": 150, "radius": 30}})",
            QByteArray(1, 8) + R"({"action": "set_food", "values": {"cells": "AQAAAAAAAAADAAAABQAAAA=="}})",
            QByteArray(1, 8) + R"({"action": "recall", "values": {"sowing": 0}})"};
}

void readStateTable(const QByteArray& bytes) {
    const Preset& world = worldOf(bytes);
    const Model& model = *world.model;
    const DataTable table =
        dataFromText(decodeText(bytes.mid(1)), model.info().populationColumns, model.optionalColumns(world.parameters));
    const Replacement replacement = model.replacement(table, world.parameters);
    const std::unique_ptr<Simulation> simulation = model.start(world.parameters, world.seed);
    simulation->act(replacement.event);
    exercise(*simulation);
}

/// A lesson that was accepted must come back the same, and each of its steps can be taken.
void readLesson(const QByteArray& bytes) {
    Preset world = worldOf(bytes);
    world.lesson = SharedLesson(lessonFromJson(parseJsonObject(decodeText(bytes.mid(1))), world));
    try {
        if (lessonFromJson(lessonToJson(world), world) != *world.lesson) {
            throw std::logic_error("a lesson changed on being written");
        }
        Preset settings = atLessonStart(world);
        if (!startsQuickly(settings)) {
            return;
        }
        LessonRun run(settings);
        for (LessonStep step : world.lesson->steps) {
            if (settings = checkStep(step, settings); !startsQuickly(settings)) {
                return;
            }
            step.run = std::min<Step>(step.run, 2);
            std::ignore = run.take(step);
        }
    } catch (const InputError& error) {
        throw std::logic_error(error.what());
    }
}

QByteArrayList lessons() {
    return {QByteArray(1, 0) + R"({"start": {"noise": 0.1}, "steps": [
                {"caption": "a", "set": {"rules[0][1]": -1, "glow": 1}, "twin": "nudge", "run": 2, "chart": "divergence"},
                {"caption": "b", "restart": true, "twin": "friction=0.5", "sliders": ["radius"], "run": 1,
                 "expect": "avg_displacement > 1"},
                {"caption": "c", "twin": "none"}]})",
            QByteArray(1, 1) +
                R"({"steps": [{"caption": "a", "press": "stranger", "run": 1, "expect": "strangers > 0"}]})"};
}

/// The first byte chooses between an ecosystem's packed state and its genomes.
void readEcosystem(const QByteArray& bytes) {
    const Preset& world = smallWorlds().back();
    if (bytes.startsWith('s')) {
        exercise(*world.model->restore(world.parameters, world.seed, bytes.mid(1)));
        return;
    }
    const QJsonArray genomes = parseJsonObject(decodeText(bytes.mid(1))).value("genomes").toArray();
    const std::unique_ptr<Simulation> simulation = world.model->start(world.parameters, world.seed);
    simulation->act(world.model->info().replacementByGenomes(genomes).event);
    exercise(*simulation);
}

QByteArrayList ecosystems() {
    Run run(smallWorlds().back());
    advance(run, 100);
    const QJsonObject file{{"genomes", genomesOf(run.simulation())}};
    return {'s' + run.simulation().save(), 'g' + QJsonDocument(file).toJson(QJsonDocument::Compact)};
}

void readFlags(const QByteArray& bytes) {
    Preset preset = worldOf(bytes);
    for (const QString& line : QString::fromUtf8(bytes.mid(1)).split(u'\n')) {
        const ParameterTable& table = preset.model->info().parameters;
        preset.change(line.startsWith(u'~') ? lab::factorFromText(table, line.mid(1)).levels.back().changes
                                            : Changes{changeFromText(table, line)});
    }
    if (startsQuickly(preset)) {
        exercise(*preset.model->start(preset.parameters, preset.seed));
    }
}

QByteArrayList someFlags() {
    return {QByteArray(1, 0) + "law=core\nradius[0][1]=5\nspecies_counts=[1,2]\n~friction=0:1:0.5\nupdate=by_pair",
            QByteArray(1, 2) + "max_speed=1e3\n~neighbors=1,50\nwidth=1"};
}

void readJournalLine(const QByteArray& json) {
    static const lab::Experiment experiment = smallExperiment();
    QTemporaryFile file;
    if (file.open() && file.write(hashOf(json).toLatin1() + ' ' + json) > 0 && file.flush()) {
        const lab::Results results = resultsIn(readJournal(file.fileName(), experiment), experiment);
        std::ignore = runsCsv(experiment, results) + seriesCsv(experiment, results) +
                      summaryCsv({experiment, results, {.target = 0.5}});
    }
}

QByteArrayList journalEntries() {
    const lab::Experiment experiment = smallExperiment();
    const lab::RunResult first = *resultsOf(experiment).front();
    const QByteArray line = journalLine(experiment, first).trimmed();
    const auto cellsOf = [](const DataTable& table) {
        QJsonArray cells;
        std::ranges::copy(table.cells, std::back_inserter(cells));
        return cells;
    };
    const QJsonObject ofFirstRelease{
        {"run", 0}, {"by_steps", cellsOf(first.bySteps)}, {"by_evaluations", cellsOf(first.byEvaluations)}};
    return {line.mid(line.indexOf(' ') + 1), QJsonDocument(ofFirstRelease).toJson(QJsonDocument::Compact)};
}

void readCityList(const QByteArray& bytes) {
    QStringList notices;
    const Preset world =
        withCities(presetWith(modelNamed("problems"), {"population=3"}), citiesFromText(decodeText(bytes), notices));
    exercise(*world.model->start(world.parameters, world.seed));
}

void readFormula(const QByteArray& bytes) {
    Formula formula(QString::fromUtf8(bytes), {"x1", "x2", "distance"});
    const std::array values{0.5, -1e300, 0.0};
    if (std::bit_cast<std::uint64_t>(formula(values)) != std::bit_cast<std::uint64_t>(formula(values))) {
        throw std::logic_error("a formula gave two answers");
    }
    for (const Term& term : termsOf(QString::fromUtf8(bytes))) {
        try {
            const Formula part(term.text, {"x1", "x2", "distance"});
        } catch (const InputError& error) {
            throw std::logic_error(error.what());
        }
    }
}

/// Ground that was accepted must also bear a body.
void readTerrain(const QByteArray& bytes) {
    const Preset world =
        presetWith(modelNamed("creatures"), {"population=2", "physics=strict", "terrain=" + QString::fromUtf8(bytes)});
    const creatures::Conditions conditions = creatures::Conditions::from(world.parameters);
    Random random(1, {});
    const creatures::Genome genome = creatures::randomGenome(random);
    creatures::Body body(genome, 0);
    if (const creatures::Terrain* terrain = conditions.ground.terrain()) {
        body = creatures::Body(genome, terrain->liftFor(body, genome));
    }
    std::array runners{creatures::Runner{body, &genome}};
    const auto team = creatures::SimdBatch::of(runners, conditions.physics(1));
    team->advance({0, 60});
    team->report(runners);
    if (runners[0].sound && !std::isfinite(runners[0].body.meanX())) {
        throw std::logic_error("a sound body is nowhere");
    }
}

/// The lines come without their checksums.
void readAtlas(const QByteArray& bytes) {
    QByteArray journal;
    for (const QByteArray& json : bytes.split('\n')) {
        journal += hashOf(json.trimmed()).toLatin1() + ' ' + json + '\n';
    }
    std::ignore = filesOf(*searchFromJournal(journal));
}

QByteArrayList atlasJournals() {
    QByteArrayList seeds;
    for (const Preset& world : {particlePreset({"count=40", "species=2"}), smallWorlds()[3]}) {
        search::Atlas atlas(
            search::AtlasPlan{{world, search::atlasOptionTable(*world.model).defaults(), search::Method::Atlas}});
        atlas.record(atlas.nextBatch(3, {}).value());
        QByteArrayList lines = searchJournal(atlas).split('\n');
        std::ranges::transform(lines, lines.begin(), unsealedLine);
        seeds << lines.join('\n');
    }
    return seeds;
}

/// The first byte chooses between the copy of a run, and that of a screening without its checksum.
void readSafetyCopy(const QByteArray& bytes) {
    const QByteArray rest = bytes.mid(1);
    if (bytes.startsWith('s')) {
        const SearchCopy copy = SearchCopy::from("lifebench screening 1\n" + hashOf(rest).toLatin1() + rest);
        std::ignore = filesOf(*copy.searches.front());
    } else if (QTemporaryFile file; file.open() && file.write(rest) >= 0 && file.flush()) {
        std::ignore = AutosaveFile(file.fileName()).read();
    }
}

QByteArrayList safetyCopies() {
    const QTemporaryDir folder;
    AutosaveFile file(folder.filePath("run"));
    file.write(Run(smallWorlds().front()).record());
    search::SearchPlan plan{smallWorlds().front(), search::optionTable().defaults()};
    plan.options.set("candidates", 2.0);
    plan.options.set("confirm_steps", 0.0);
    const SearchCopy screened{{search::Search::of(plan)}};
    Job job;
    screened.searches.front()->advance(2, job, [](const search::Search::Entry& /*entry*/) {});
    const QByteArray copy = screened.bytes();
    return {'r' + readFile(file.path()), 's' + copy.mid(copy.indexOf('\n') + 1 + hashOf({}).size())};
}

} // namespace

const std::vector<FuzzedReader>& fuzzedReaders() {
    static const std::vector<FuzzedReader> readers = [] {
        std::vector<FuzzedReader> all{
            {"own-files", readAnyFile, ownFiles},
            {"other-files", readAnyFile, otherFiles},
            {"save-entries", readSaveEntries,
             [] {
                 return QByteArrayList{
                     "boundaries = \"periodic\"\nradius = 0.1\nfriction = 0.5\nforce = 1.0\f1\t0\n0\t1\n"
                     "\fx\ty\tvx\tvy\tcolor\n0.5\t0.5\t1E-4\t0\t1\n0.55\t0.5\t0\t0\t0\n"};
             }},
            {"packed-state", readPackedState,
             [] { return forEachWorld([](const Run& run) { return run.simulation().save(); }); }},
            {"event", readEvent, someEvents},
            {"state-table", readStateTable,
             [] {
                 return forEachWorld([](const Run& run) {
                     return genomesOf(run.simulation()).isEmpty() ? dataToCsv(run.simulation().population())
                                                                  : QByteArray();
                 });
             }},
            {"lesson", readLesson, lessons},
            {"ecosystem", readEcosystem, ecosystems},
            {"flags", readFlags, someFlags},
            {"journal", readJournalLine, journalEntries},
            {"formula", readFormula,
             [] {
                 return QByteArrayList{"-x1^2 + 10*cos(2*pi*x2)/sqrt(abs(x1))",
                                       "distance > 1e-3 ? min(x1, x2) : exp(log(2))"};
             }},
            {"cities", readCityList,
             [] {
                 return QByteArrayList{
                     "name,x,y\na,0,0\nb,1.5,2\nc,-1e3,4\n", "0 0\n1 2\n3 4\n",
                     "TYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 5 5\n3 1e3 2\nEOF\n"};
             }},
            {"terrain", readTerrain, [] { return QByteArrayList{"[[-1,0],[0,0.2],[0.01,0.5],[2,-1]]"}; }},
            {"atlas-journal", readAtlas, atlasJournals},
            {"safety-copy", readSafetyCopy, safetyCopies},
        };
        std::ranges::copy(tableReaders(), std::back_inserter(all));
        return all;
    }();
    return readers;
}

} // namespace lifebench::testing
