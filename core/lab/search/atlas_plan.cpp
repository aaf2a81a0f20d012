#include "core/lab/search/atlas_plan.h"

#include "core/lab/search/keys.h"
#include "core/lab/search/options.h"

namespace lifebench::search {
namespace {

ParameterTable atlasOptionsOf(const Subject& facts) {
    constexpr Label mapGroup{QT_TRANSLATE_NOOP("Label", "Map")};
    std::vector<Choice> axes;
    axes.reserve(facts.axes.size());
    for (const DescriptorAxis& axis : facts.axes) {
        axes.push_back({axis.key, axis.label});
    }
    const auto axis = [&](const char* key, Label label, std::size_t usual) {
        return ParameterSpec{.key = key,
                             .label = label,
                             .help = {QT_TRANSLATE_NOOP("Label", "What changes along this axis of the map.")},
                             .group = mapGroup,
                             .type = ValueType::Choice,
                             .defaultValue = axes[usual].key,
                             .choices = axes,
                             .effect = Effect::Restart,
                             .leads = true};
    };
    const auto side = [&](const char* key, Label label) {
        return ParameterSpec{.key = key,
                             .label = label,
                             .help = {QT_TRANSLATE_NOOP("Label", "How many cells there are along this axis.")},
                             .group = mapGroup,
                             .type = ValueType::Integer,
                             .minimum = 1,
                             .maximum = 100,
                             .defaultValue = 12.0,
                             .effect = Effect::Restart};
    };
    return ParameterTable::joined(
        {{axis("x_axis", {QT_TRANSLATE_NOOP("Label", "Across")}, 0),
          axis("y_axis", {QT_TRANSLATE_NOOP("Label", "Up")}, 1),
          side("columns", {QT_TRANSLATE_NOOP("Label", "Columns")}),
          side("rows", {QT_TRANSLATE_NOOP("Label", "Rows")}),
          {.key = keys::evaluations,
           .label = {QT_TRANSLATE_NOOP("Label", "Evaluations")},
           .help = {QT_TRANSLATE_NOOP("Label", "How many genomes are tried in all. Raise it to extend an atlas.")},
           .group = mapGroup,
           .type = ValueType::Integer,
           .minimum = 1,
           .maximum = 1e9,
           .increment = 1000,
           .defaultValue = facts.usualEvaluations},
          {.key = keys::tournamentSize,
           .label = {QT_TRANSLATE_NOOP("Label", "Tournament size")},
           .help = {QT_TRANSLATE_NOOP("Label",
                                      "Each parent is the fittest of this many filled cells, drawn at random.")},
           .group = mapGroup,
           .type = ValueType::Integer,
           .minimum = 1,
           .maximum = 100,
           .defaultValue = facts.usualTournament,
           .effect = Effect::Restart}},
         facts.options});
}

} // namespace

const ParameterTable& atlasOptionTable(const Model& model) {
    static const ParameterTable ofTables = atlasOptionsOf(tableSubject());
    static const ParameterTable ofBodies = atlasOptionsOf(bodySubject());
    return &Subject::of(model) == &tableSubject() ? ofTables : ofBodies;
}

void AtlasPlan::check() const {
    checkOptions(atlasOptionTable(*world.model), options);
    std::ignore = problem(); // It refuses a world that does not suit it.
    if (options.choice(keys::xAxis) == options.choice(keys::yAxis)) {
        throw InputError(Core::tr("both axes are \"%1\", but they must differ").arg(options.choice(keys::xAxis)));
    }
}

std::size_t AtlasPlan::indexOf(Qt::Orientation direction) const {
    const std::vector<DescriptorAxis>& axes = subject().axes;
    const QString& key = options.choice(direction == Qt::Horizontal ? "x_axis" : "y_axis");
    return static_cast<std::size_t>(std::ranges::find(axes, key, &DescriptorAxis::key) - axes.begin());
}

evolution::Descriptor AtlasPlan::descriptorOf(const Elite& find) const {
    const auto share = [&](Qt::Orientation direction) {
        return axis(direction).shareOf(find.descriptors[indexOf(direction)]);
    };
    return {.reals = {share(Qt::Horizontal), share(Qt::Vertical)}};
}

Specimen AtlasPlan::specimenOf(const Elite& find) const {
    Specimen specimen = problem()->specimenOf(find);
    const QPoint cell = cellOf(find);
    specimen.preset.lesson = {};
    specimen.preset.name = problem()->nameOf(find);
    specimen.preset.notes = QStringLiteral("Found in cell %1, %2 of an atlas of %3 and %4, with a fitness of %5.")
                                .arg(cell.x())
                                .arg(cell.y())
                                .arg(axis(Qt::Horizontal).key, axis(Qt::Vertical).key)
                                .arg(find.score, 0, 'g', 3);
    return specimen;
}

} // namespace lifebench::search
