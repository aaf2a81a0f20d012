#include "core/models/floys/floy_declarations.h"

#include "core/evolution/algorithms/genetic_parameters.h"
#include "core/evolution/keys.h"
#include "core/models/floys/flock.h"
#include "core/models/floys/flock_metrics.h"
#include "core/models/floys/keys.h"
#include "core/parameters/view_settings.h"

namespace lifebench::floys {
namespace {

constexpr Label pixels{QT_TRANSLATE_NOOP("Label", "px")};
constexpr Label pixelsPerStep{QT_TRANSLATE_NOOP("Label", "px/step")};
constexpr Label steps{QT_TRANSLATE_NOOP("Label", "steps")};
constexpr Label shareUnit{QT_TRANSLATE_NOOP("Label", "share")};
constexpr Label counted{QT_TRANSLATE_NOOP("Label", "count")};
constexpr Label points{QT_TRANSLATE_NOOP("Label", "points")};
constexpr Label flockGroup{QT_TRANSLATE_NOOP("Label", "Flock")};
constexpr Label worldGroup{QT_TRANSLATE_NOOP("Label", "World")};
constexpr Label evolutionGroup{QT_TRANSLATE_NOOP("Label", "Evolution")};
constexpr Label lookGroup{QT_TRANSLATE_NOOP("Label", "Look")};

bool evolves(const Parameters& parameters) {
    return parameters.flag(keys::evolving);
}

std::int64_t firstEvaluations(const Parameters& parameters, std::int64_t budget) {
    if (budget % parameters.integer(keys::count) != 0) {
        throw InputError(Core::tr("a flock is scored all at once, so the budget must be a multiple of its %1 locals")
                             .arg(parameters.integer(keys::count)));
    }
    return parameters.integer(keys::count);
}

bool sharesTraits(const Parameters& parameters) {
    return !evolves(parameters);
}

std::vector<ParameterSpec> flockParameters() {
    return {
        {.key = keys::count,
         .label = {QT_TRANSLATE_NOOP("Label", "Number of Floys")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many Floys there are. An evolving flock has one stranger on top.")},
         .group = flockGroup,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = maxCount,
         .increment = 5,
         .defaultValue = 15.0,
         .effect = Effect::Restart,
         .leads = true},
        {.key = keys::acceleration,
         .label = {QT_TRANSLATE_NOOP("Label", "Acceleration")},
         .help = {QT_TRANSLATE_NOOP("Label", "How hard a Floy steers towards or away from a neighbour, on each axis.")},
         .group = flockGroup,
         .maximum = 100,
         .increment = 0.1,
         .defaultValue = 0.3,
         .usedWhen = sharesTraits},
        {.key = keys::centerAttraction,
         .label = {QT_TRANSLATE_NOOP("Label", "Attraction to centre")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "What a local adds to its velocity towards the middle, on each axis, each step.")},
         .group = flockGroup,
         .maximum = 100,
         .increment = 0.02,
         .defaultValue = 0.1,
         .usedWhen = sharesTraits},
        {.key = keys::collisionDistance,
         .label = {QT_TRANSLATE_NOOP("Label", "Collision distance")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Neighbours nearer than this repel, and hurt a stranger. It is in squared pixels: 200 is 14.1 px.")},
         .group = flockGroup,
         .unit = {QT_TRANSLATE_NOOP("Label", "px²")},
         .maximum = 1e8,
         .increment = 25,
         .defaultValue = 200.0,
         .leads = true},
        {.key = keys::maxSpeed,
         .label = {QT_TRANSLATE_NOOP("Label", "Speed limit")},
         .help = {QT_TRANSLATE_NOOP("Label", "The cap on each component of the velocity.")},
         .group = flockGroup,
         .unit = pixelsPerStep,
         .maximum = 1000,
         .increment = 1,
         .defaultValue = 5.0,
         .usedWhen = sharesTraits},
        {.key = keys::bounceSpeed,
         .label = {QT_TRANSLATE_NOOP("Label", "Bounce speed")},
         .help = {QT_TRANSLATE_NOOP("Label", "The speed with which a Floy comes back from beyond a wall.")},
         .group = flockGroup,
         .unit = pixelsPerStep,
         .maximum = 1000,
         .increment = 0.1,
         .defaultValue = 0.8,
         .usedWhen = sharesTraits},
        {.key = keys::delay,
         .label = {QT_TRANSLATE_NOOP("Label", "Delay")},
         .help = {QT_TRANSLATE_NOOP("Label", "The time between steps in the window. It never changes a result.")},
         .type = ValueType::Integer,
         .unit = {QT_TRANSLATE_NOOP("Label", "ms")},
         .minimum = 1,
         .maximum = 1000,
         .defaultValue = 10.0,
         .movesWorld = false},
        {.key = keys::initialSpeed,
         .label = {QT_TRANSLATE_NOOP("Label", "Initial speed")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "The width of the range in which each component of the velocity starts; twice this in the article variant.")},
         .group = flockGroup,
         .unit = pixelsPerStep,
         .maximum = 1000,
         .increment = 1,
         .defaultValue = 4.0,
         .effect = Effect::Restart},
        {.key = keys::freeWill,
         .label = {QT_TRANSLATE_NOOP("Label", "Free will")},
         .help = {QT_TRANSLATE_NOOP("Label", "The chance, each step, that every Floy picks its neighbours at random.")},
         .group = flockGroup,
         .maximum = 1,
         .increment = 0.01,
         .defaultValue = 0.05},
        {.key = keys::neighbors,
         .label = {QT_TRANSLATE_NOOP("Label", "Neighbours")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many other Floys each one heeds.")},
         .group = flockGroup,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = maxNeighbors,
         .defaultValue = 2.0,
         .leads = true},
        {.key = keys::strangers,
         .label = {QT_TRANSLATE_NOOP("Label", "Strangers")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many of the Floys are strangers at the start; at most all.")},
         .group = flockGroup,
         .type = ValueType::Integer,
         .maximum = maxCount,
         .defaultValue = 0.0,
         .effect = Effect::Restart,
         .usedWhen = sharesTraits},
        {.key = keys::variant,
         .label = {QT_TRANSLATE_NOOP("Label", "Variant")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "The rules of Dolan's applet, or those of the Swarma wiki's article, which flock more loosely.")},
         .group = worldGroup,
         .type = ValueType::Choice,
         .defaultValue = QString("original"),
         .choices = {{"original", {QT_TRANSLATE_NOOP("Label", "Original")}},
                     {"article", {QT_TRANSLATE_NOOP("Label", "Article")}}},
         .effect = Effect::Restart},
        {.key = keys::dimensions,
         .label = {QT_TRANSLATE_NOOP("Label", "Dimensions")},
         .help = {QT_TRANSLATE_NOOP("Label", "A plane or a box.")},
         .group = worldGroup,
         .type = ValueType::Integer,
         .minimum = 2,
         .maximum = 3,
         .defaultValue = 2.0,
         .effect = Effect::Restart},
        {.key = keys::width,
         .label = {QT_TRANSLATE_NOOP("Label", "Width")},
         .help = {QT_TRANSLATE_NOOP("Label", "The width of the territory.")},
         .group = worldGroup,
         .unit = pixels,
         .minimum = 1,
         .maximum = 1e6,
         .increment = 50,
         .defaultValue = 500.0},
        {.key = keys::height,
         .label = {QT_TRANSLATE_NOOP("Label", "Height")},
         .help = {QT_TRANSLATE_NOOP("Label", "The height of the territory.")},
         .group = worldGroup,
         .unit = pixels,
         .minimum = 1,
         .maximum = 1e6,
         .increment = 50,
         .defaultValue = 250.0},
        {.key = keys::depth,
         .label = {QT_TRANSLATE_NOOP("Label", "Depth")},
         .help = {QT_TRANSLATE_NOOP("Label", "The depth of the box.")},
         .group = worldGroup,
         .unit = pixels,
         .minimum = 1,
         .maximum = 1e6,
         .increment = 50,
         .defaultValue = 375.0,
         .usedWhen = [](const Parameters& p) { return p.integer(keys::dimensions) == 3; }},
        {.key = keys::margin,
         .label = {QT_TRANSLATE_NOOP("Label", "Margin")},
         .help = {QT_TRANSLATE_NOOP("Label", "How far from the walls the Floys start.")},
         .group = worldGroup,
         .unit = pixels,
         .maximum = 1e6,
         .increment = 10,
         .defaultValue = 30.0,
         .effect = Effect::Restart},
        {.key = keys::sampleInterval,
         .label = {QT_TRANSLATE_NOOP("Label", "Sample every")},
         .help = {QT_TRANSLATE_NOOP("Label", "The steps between samples of the metrics. It never changes the motion.")},
         .group = worldGroup,
         .type = ValueType::Integer,
         .unit = steps,
         .minimum = 1,
         .maximum = 1e6,
         .defaultValue = 10.0},
        {.key = keys::evolving,
         .label = {QT_TRANSLATE_NOOP("Label", "Evolving")},
         .help = {QT_TRANSLATE_NOOP("Label", "Each local has its own genes, and the flock breeds.")},
         .group = evolutionGroup,
         .type = ValueType::Boolean,
         .defaultValue = false,
         .effect = Effect::Restart},
    };
}

std::vector<ParameterSpec> evolutionParameters() {
    std::vector<ParameterSpec> specs = evolution::geneticParameters(evolutionGroup, "roulette", maxCount);
    specs.insert(specs.end(),
                 {
                     {.key = evolution::keys::mutationRate,
                      .label = {QT_TRANSLATE_NOOP("Label", "Mutation rate")},
                      .help = {QT_TRANSLATE_NOOP("Label", "The chance that each of a child's genes is drawn afresh.")},
                      .group = evolutionGroup,
                      .maximum = 1,
                      .increment = 0.05,
                      .defaultValue = 0.1,
                      .tuning = tunedOver(0.01, 0.5, Spacing::Logarithmic)},
                     {.key = keys::energyWeight,
                      .label = {QT_TRANSLATE_NOOP("Label", "Weight of energy")},
                      .help = {QT_TRANSLATE_NOOP(
                          "Label", "How much biting the stranger, less the cost of speed, counts towards fitness.")},
                      .group = evolutionGroup,
                      .maximum = 100,
                      .increment = 1,
                      .defaultValue = 1.0},
                     {.key = keys::safetyWeight,
                      .label = {QT_TRANSLATE_NOOP("Label", "Weight of safety")},
                      .help = {QT_TRANSLATE_NOOP("Label", "How much staying near flockmates counts towards fitness.")},
                      .group = evolutionGroup,
                      .maximum = 100,
                      .increment = 1,
                      .defaultValue = 1.0},
                     {.key = keys::strangerStartEnergy,
                      .label = {QT_TRANSLATE_NOOP("Label", "Energy of the stranger")},
                      .help = {QT_TRANSLATE_NOOP("Label", "How many bites defeat the stranger.")},
                      .group = evolutionGroup,
                      .type = ValueType::Integer,
                      .minimum = 1,
                      .maximum = 1e6,
                      .increment = 5,
                      .defaultValue = 50.0},
                     {.key = keys::generationSteps,
                      .label = {QT_TRANSLATE_NOOP("Label", "Generation length")},
                      .help = {QT_TRANSLATE_NOOP("Label", "How long a generation lasts.")},
                      .group = evolutionGroup,
                      .type = ValueType::Integer,
                      .unit = steps,
                      .minimum = 1,
                      .maximum = 1e9,
                      .increment = 100,
                      .defaultValue = 1000.0},
                     evolution::diagnosticsParameter(evolutionGroup),
                 });
    for (ParameterSpec& spec : specs) {
        spec.usedWhen = [own = spec.usedWhen](const Parameters& p) { return evolves(p) && (!own || own(p)); };
    }
    return specs;
}

std::vector<Choice> colorings() {
    std::vector<Choice> choices{{"role", {QT_TRANSLATE_NOOP("Label", "Role")}},
                                {"family", {QT_TRANSLATE_NOOP("Label", "Family")}}};
    for (const GeneSpec& gene : geneSpecs) {
        choices.push_back({gene.key, gene.label});
    }
    return choices;
}

ParameterTable viewTable() {
    return ParameterTable::joined(
        {lookSettings(lookGroup, 1),
         {
             {.key = keys::size,
              .label = {QT_TRANSLATE_NOOP("Label", "Floy size")},
              .help = {QT_TRANSLATE_NOOP("Label", "How wide a Floy is drawn.")},
              .group = lookGroup,
              .unit = pixels,
              .minimum = 0.5,
              .maximum = 50,
              .increment = 0.5,
              .defaultValue = 4.0},
             {.key = keys::colorBy,
              .label = {QT_TRANSLATE_NOOP("Label", "Colour by")},
              .help = {QT_TRANSLATE_NOOP(
                  "Label",
                  "Colour the locals alike, by the founder of their line of descent, or by one gene, from blue for its lowest level to yellow for its highest.")},
              .group = lookGroup,
              .type = ValueType::Choice,
              .defaultValue = QString("family"),
              .choices = colorings(),
              .usedWhen = evolves},
             {.key = keys::colors,
              .label = {QT_TRANSLATE_NOOP("Label", "Colours")},
              .help = {QT_TRANSLATE_NOOP(
                  "Label",
                  "Dolan's green locals and red strangers, or the article's white locals, magenta strangers and green for the defeated.")},
              .group = lookGroup,
              .type = ValueType::Choice,
              .defaultValue = QString("original"),
              .choices = {{"original", {QT_TRANSLATE_NOOP("Label", "Original")}},
                          {"article", {QT_TRANSLATE_NOOP("Label", "Article")}}}},
             {.key = keys::neighborLines,
              .label = {QT_TRANSLATE_NOOP("Label", "Lines to neighbours")},
              .help = {QT_TRANSLATE_NOOP("Label", "Draw a line from each Floy to those that it heeds.")},
              .group = lookGroup,
              .type = ValueType::Boolean,
              .defaultValue = false},
         },
         cameraSettings()});
}

} // namespace

MetricTable<FlockMeasures> metricTable() {
    std::vector<Metric<FlockMeasures>> metrics{
        {{.key = "polarization",
          .label = {QT_TRANSLATE_NOOP("Label", "Polarization")},
          .help = {QT_TRANSLATE_NOOP("Label", "The length of the locals' mean heading: 1 when all fly one way.")},
          .unit = shareUnit,
          .prominent = true,
          .role = MetricRole::MainScore},
         &FlockMeasures::polarization},
        {{.key = "milling",
          .label = {QT_TRANSLATE_NOOP("Label", "Milling")},
          .help = {QT_TRANSLATE_NOOP("Label", "How much the locals circle their centre together, from 0 to 1.")},
          .unit = shareUnit},
         &FlockMeasures::milling},
        {{.key = "nearest_distance",
          .label = {QT_TRANSLATE_NOOP("Label", "Nearest")},
          .help = {QT_TRANSLATE_NOOP("Label", "The mean distance from a local to the nearest other.")},
          .unit = pixels,
          .better = Better::Lower,
          .prominent = true},
         &FlockMeasures::nearestDistance},
        {{.key = "gyration_radius",
          .label = {QT_TRANSLATE_NOOP("Label", "Spread")},
          .help = {QT_TRANSLATE_NOOP(
              "Label", "The radius of gyration: the root mean square distance of the locals from their centre.")},
          .unit = pixels,
          .better = Better::Lower,
          .prominent = true},
         &FlockMeasures::gyrationRadius},
        {{.key = "mean_speed",
          .label = {QT_TRANSLATE_NOOP("Label", "Speed")},
          .help = {QT_TRANSLATE_NOOP("Label", "The mean speed of the locals.")},
          .unit = pixelsPerStep},
         &FlockMeasures::meanSpeed},
        {{.key = "strangers",
          .label = {QT_TRANSLATE_NOOP("Label", "Strangers")},
          .help = {QT_TRANSLATE_NOOP("Label", "How many strangers there are.")},
          .unit = counted,
          .better = Better::Lower},
         &FlockMeasures::strangers},
        {{.key = "stranger_energy",
          .label = {QT_TRANSLATE_NOOP("Label", "Their energy")},
          .help = {QT_TRANSLATE_NOOP("Label", "The energy of all strangers together.")},
          .unit = points,
          .better = Better::Lower},
         &FlockMeasures::strangerEnergy},
        {{.key = "generation",
          .label = {QT_TRANSLATE_NOOP("Label", "Generation")},
          .help = {QT_TRANSLATE_NOOP("Label", "How many generations have ended.")},
          .unit = counted,
          .usedWhen = evolves},
         [](const FlockMeasures& all) { return static_cast<double>(all.flock->generation); }},
        {{.key = "evaluations",
          .label = {QT_TRANSLATE_NOOP("Label", "Evaluations")},
          .help = {QT_TRANSLATE_NOOP("Label", "One for each local in each generation that has ended.")},
          .unit = counted,
          .usedWhen = evolves,
          .role = MetricRole::Evaluations},
         [](const FlockMeasures& all) { return static_cast<double>(all.flock->evaluations); }},
        {{.key = "bites",
          .label = {QT_TRANSLATE_NOOP("Label", "Bites")},
          .help = {QT_TRANSLATE_NOOP("Label", "How often the flock bit the stranger in the last generation.")},
          .unit = counted,
          .prominent = true,
          .usedWhen = evolves,
          .axis = "generation",
          .role = MetricRole::MainScore},
         [](const FlockMeasures& all) { return all.flock->tally.bites; }},
        {{.key = "energy",
          .label = {QT_TRANSLATE_NOOP("Label", "Energy score")},
          .help = {QT_TRANSLATE_NOOP(
              "Label",
              "The locals' mean raw score for energy in the last generation: 10 a bite, less the cost of speed.")},
          .unit = points,
          .usedWhen = evolves,
          .axis = "generation"},
         [](const FlockMeasures& all) { return all.flock->tally.energy; }},
        {{.key = "safety",
          .label = {QT_TRANSLATE_NOOP("Label", "Safety score")},
          .help = {QT_TRANSLATE_NOOP("Label",
                                     "The locals' mean raw score for safety in the last generation, per step.")},
          .unit = points,
          .prominent = true,
          .usedWhen = evolves,
          .axis = "generation"},
         [](const FlockMeasures& all) { return all.flock->tally.safety; }},
        {{.key = "best_fitness",
          .label = {QT_TRANSLATE_NOOP("Label", "Best fitness")},
          .help = {QT_TRANSLATE_NOOP(
              "Label",
              "The highest fitness in the last generation. Each of its two scores is scaled to a mean of 100.")},
          .unit = points,
          .usedWhen = evolves,
          .axis = "generation",
          .comparable = false},
         [](const FlockMeasures& all) { return all.flock->tally.bestFitness; }},
        {{.key = "diversity",
          .label = {QT_TRANSLATE_NOOP("Label", "Diversity")},
          .help = {QT_TRANSLATE_NOOP("Label",
                                     "The mean standard deviation of the genes, as a share of each one's range.")},
          .unit = shareUnit,
          .usedWhen = evolves,
          .axis = "generation",
          .role = MetricRole::Explaining},
         &FlockMeasures::diversity},
    };
    // More lines could not be told apart.
    constexpr std::array<std::size_t, 4> chartedGenes{MaxSpeed, FarLocal, FarStranger, NearStranger};
    for (std::size_t index = 0; const GeneSpec& gene : geneSpecs) {
        metrics.push_back(
            {{.key = gene.key,
              .label = gene.label,
              .help = {QT_TRANSLATE_NOOP("Label", "The locals' mean of this gene, as a share of its range.")},
              .unit = {QT_TRANSLATE_NOOP("Label", "of range")},
              .chart = {"genes", {QT_TRANSLATE_NOOP("Label", "Gene means")}},
              .prominent = std::ranges::count(chartedGenes, index) > 0,
              .usedWhen = evolves,
              .axis = "generation"},
             [at = index++](const FlockMeasures& all) { return all.geneMeans[at]; }});
    }
    const auto diagnoses = [](const Parameters& p) { return evolves(p) && p.flag(evolution::keys::diagnostics); };
    evolution::addDiagnostics<FlockMeasures>(
        metrics, [](const FlockMeasures& all) -> const auto& { return all.flock->diagnostics; },
        [](const FlockMeasures& all) { return all.flock->bestShare; }, diagnoses, "generation");
    return MetricTable(std::move(metrics));
}

ModelInfo declarations() {
    return {.id = "floys",
            .label = {QT_TRANSLATE_NOOP("Label", "Floys")},
            .stepLabel = {QT_TRANSLATE_NOOP("Label", "Step")},
            .rateLabel = {QT_TRANSLATE_NOOP("Label", "%1 steps/s")},
            .parameters = ParameterTable::joined({flockParameters(), evolutionParameters()}),
            .view = viewTable(),
            .metrics = metricTable().specs(),
            .populationColumns = {"id", "x", "y", "vx", "vy", "stranger", "energy"},
            .evolution = EvolutionInfo{.usedWhen = evolves, .firstEvaluations = firstEvaluations},
            .distanceUnit = {QT_TRANSLATE_NOOP("Label", "px")}};
}

} // namespace lifebench::floys
