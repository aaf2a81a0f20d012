#include "core/lab/search/options.h"

#include "core/lab/search/keys.h"
#include "core/models/particles/analysis/merit.h"
#include "core/models/particles/particle.h"
#include "core/support/error.h"
#include "core/text/number_text.h"

namespace lifebench::search {
namespace {

constexpr Label search{QT_TRANSLATE_NOOP("Label", "Search")};
constexpr Label ranking{QT_TRANSLATE_NOOP("Label", "Ranking")};
constexpr Label weights{QT_TRANSLATE_NOOP("Label", "Weights")};
constexpr Label pixelsPerStep{QT_TRANSLATE_NOOP("Label", "px/step")};

} // namespace

const ParameterTable& optionTable() {
    static const ParameterTable table({
        {.key = keys::candidates,
         .label = {QT_TRANSLATE_NOOP("Label", "Tables to try")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many rule tables are tried.")},
         .group = search,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = 100'000,
         .increment = 100,
         .defaultValue = 500.0,
         .effect = Effect::Restart,
         .leads = true},
        {.key = keys::steps,
         .label = {QT_TRANSLATE_NOOP("Label", "Steps")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many steps each table is run for.")},
         .group = search,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = 1e6,
         .increment = 100,
         .defaultValue = 300.0,
         .effect = Effect::Restart},
        {.key = keys::maxParticles,
         .label = {QT_TRANSLATE_NOOP("Label", "Most particles")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "A world with more particles is screened in a smaller copy that has the same density.")},
         .group = search,
         .type = ValueType::Integer,
         .minimum = 2,
         .maximum = particles::maxCount,
         .increment = 250,
         .defaultValue = 800.0,
         .effect = Effect::Restart},
        {.key = keys::confirmSteps,
         .label = {QT_TRANSLATE_NOOP("Label", "Confirm for")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Finalists are run this long, also in a larger copy, and count only if they neither stop nor race. 0 checks nothing.")},
         .group = search,
         .type = ValueType::Integer,
         .unit = {QT_TRANSLATE_NOOP("Label", "steps")},
         .minimum = 0,
         .maximum = 1e6,
         .increment = 500,
         .defaultValue = 2000.0, // About half a minute at the window's usual speed.
         .effect = Effect::Restart},
        {.key = keys::thorough,
         .label = {QT_TRANSLATE_NOOP("Label", "Confirm thoroughly")},
         .help = {QT_TRANSLATE_NOOP(
             "Label",
             "Also tries the larger copy of a finalist whose small copy looks likely to race. That takes longer, and lets more tables pass.")},
         .group = search,
         .type = ValueType::Boolean,
         .defaultValue = false,
         .effect = Effect::Restart},
        {.key = keys::mutation,
         .label = {QT_TRANSLATE_NOOP("Label", "Mutation")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "The standard deviation of the change to each cell, when looking for more like one table.")},
         .group = search,
         .minimum = 0.01,
         .maximum = 2,
         .increment = 0.05,
         .defaultValue = 0.15,
         .effect = Effect::Restart},
        {.key = keys::keep,
         .label = {QT_TRANSLATE_NOOP("Label", "Finds to keep")},
         .help = {QT_TRANSLATE_NOOP("Label", "How many of the best tables are kept.")},
         .group = ranking,
         .type = ValueType::Integer,
         .minimum = 1,
         .maximum = 1000,
         .increment = 5,
         .defaultValue = 20.0,
         .leads = true},
        {.key = keys::variety,
         .label = {QT_TRANSLATE_NOOP("Label", "Variety")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "The share of its score that a table loses if it behaves just like one ranked above it.")},
         .group = ranking,
         .minimum = 0,
         .maximum = 1,
         .increment = 0.1,
         .defaultValue = 0.5},
        {.key = keys::fading,
         .label = {QT_TRANSLATE_NOOP("Label", "Penalty for fading")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "How much a finalist loses for having slowed to below the band by the end of its confirmation.")},
         .group = ranking,
         .minimum = 0,
         .maximum = 1,
         .increment = 0.1,
         .defaultValue = 1.0},
        {.key = particles::merit_keys::minSpeed,
         .label = {QT_TRANSLATE_NOOP("Label", "Least speed")},
         .help = {QT_TRANSLATE_NOOP("Label", "The low end of the band in which the mean speed should stay.")},
         .group = ranking,
         .unit = pixelsPerStep,
         .minimum = 0,
         .maximum = 1e6,
         .increment = 0.05,
         .defaultValue = 0.25},
        {.key = particles::merit_keys::maxSpeed,
         .label = {QT_TRANSLATE_NOOP("Label", "Most speed")},
         .help = {QT_TRANSLATE_NOOP("Label", "The high end of the band in which the mean speed should stay.")},
         .group = ranking,
         .unit = pixelsPerStep,
         .minimum = 0.001,
         .maximum = 1e6,
         .increment = 0.25,
         .defaultValue = 6.0}, // The fastest of the built-in presets move at about 5.
        {.key = particles::merit_keys::cohesionWeight,
         .label = {QT_TRANSLATE_NOOP("Label", "Cohesion")},
         .help = {QT_TRANSLATE_NOOP("Label", "How much it counts that the particles gather in one part of the world.")},
         .group = weights,
         .minimum = 0,
         .maximum = 100,
         .increment = 0.5,
         .defaultValue = 1.0},
        {.key = particles::merit_keys::speedWeight,
         .label = {QT_TRANSLATE_NOOP("Label", "Speed in band")},
         .help = {QT_TRANSLATE_NOOP("Label", "How much it counts that the mean speed stays in the band.")},
         .group = weights,
         .minimum = 0,
         .maximum = 100,
         .increment = 0.5,
         .defaultValue = 1.0},
        {.key = particles::merit_keys::structureWeight,
         .label = {QT_TRANSLATE_NOOP("Label", "Structure")},
         .help = {QT_TRANSLATE_NOOP(
             "Label", "How much it counts that lasting bodies form, clear of the walls and larger than a point.")},
         .group = weights,
         .minimum = 0,
         .maximum = 100,
         .increment = 0.5,
         .defaultValue = 1.0},
        {.key = particles::merit_keys::travelWeight,
         .label = {QT_TRANSLATE_NOOP("Label", "Travel")},
         .help = {QT_TRANSLATE_NOOP("Label",
                                    "How much it counts that the particles get somewhere, as opposed to jittering.")},
         .group = weights,
         .minimum = 0,
         .maximum = 100,
         .increment = 0.5,
         .defaultValue = 1.0},
    });
    return table;
}

void checkOptions(const ParameterTable& table, const Parameters& options) {
    double weightSum = 0;
    for (const ParameterSpec& spec : table) {
        spec.check(options.value(spec.key));
        weightSum += spec.key.endsWith(u"_weight") ? options.real(spec.key) : 0;
    }
    if (!table.contains("speed_weight")) {
        return;
    }
    if (weightSum == 0) {
        throw InputError(Core::tr("the weights are all 0, but at least one must be above 0"));
    }
    if (options.real(particles::merit_keys::minSpeed) > options.real(particles::merit_keys::maxSpeed)) {
        throw InputError(Core::tr("the speed band runs from %1 down to %2; its low end must not be above its high end")
                             .arg(formatNumber(options.real(particles::merit_keys::minSpeed)),
                                  formatNumber(options.real(particles::merit_keys::maxSpeed))));
    }
}

} // namespace lifebench::search
