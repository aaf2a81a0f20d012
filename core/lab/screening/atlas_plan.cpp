#include "core/lab/screening/atlas_plan.h"

#include "core/lab/screening/options.h"

namespace lifebench::screening {
namespace {

ParameterTable atlasOptionsOf(const Subject::Facts& facts) {
    constexpr Label mapGroup{QT_TRANSLATE_NOOP("Label", "Map")};
    std::vector<Choice> axes;
    axes.reserve(facts.axes.size());
    for (const Axis& axis : facts.axes) {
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
                             .effect = Effect::Restart};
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
          {.key = "evaluations",
           .label = {QT_TRANSLATE_NOOP("Label", "Evaluations")},
           .help = {QT_TRANSLATE_NOOP("Label", "How many genomes are tried in all. Raise it to extend an atlas.")},
           .group = mapGroup,
           .type = ValueType::Integer,
           .minimum = 1,
           .maximum = 1e9,
           .increment = 1000,
           .defaultValue = facts.usualEvaluations}},
         facts.options});
}

} // namespace

const ParameterTable& atlasOptionTable(const Model& model) {
    static const ParameterTable ofTables = atlasOptionsOf(tableSubject().facts());
    static const ParameterTable ofBodies = atlasOptionsOf(bodySubject().facts());
    return &Subject::of(model) == &tableSubject() ? ofTables : ofBodies;
}

void AtlasPlan::check() const {
    checkOptions(atlasOptionTable(*world.model), options);
    subject().check(world);
    if (options.choice("x_axis") == options.choice("y_axis")) {
        throw InputError(Core::tr("both axes are \"%1\", but they must differ").arg(options.choice("x_axis")));
    }
}

std::size_t AtlasPlan::indexOf(Qt::Orientation direction) const {
    const std::vector<Axis>& axes = subject().facts().axes;
    const QString& key = options.choice(direction == Qt::Horizontal ? "x_axis" : "y_axis");
    return static_cast<std::size_t>(std::ranges::find(axes, key, &Axis::key) - axes.begin());
}

evolution::Descriptor AtlasPlan::descriptorOf(const Find& find) const {
    const auto share = [&](Qt::Orientation direction) {
        return axis(direction).shareOf(find.descriptors[indexOf(direction)]);
    };
    return {.reals = {share(Qt::Horizontal), share(Qt::Vertical)}};
}

Subject::Specimen AtlasPlan::specimenOf(const Find& find) const {
    Subject::Specimen specimen = subject().specimenOf(world, options, find);
    const QPoint cell = cellOf(find);
    specimen.preset.name = QStringLiteral("Cell %1, %2").arg(cell.x()).arg(cell.y());
    specimen.preset.notes = QStringLiteral("Found in an atlas of %1 and %2, with a fitness of %3.")
                                .arg(axis(Qt::Horizontal).key, axis(Qt::Vertical).key)
                                .arg(find.score, 0, 'g', 3);
    return specimen;
}

QString AtlasPlan::differenceFrom(const AtlasPlan& other) const {
    if (world.model != other.world.model) {
        return QStringLiteral("model");
    }
    if (world.seed != other.world.seed) {
        return QStringLiteral("seed");
    }
    if (isControl != other.isControl) {
        return QStringLiteral("random");
    }
    Changes changes = changesBetween(atlasOptionTable(*world.model), options, other.options);
    std::erase_if(changes, [](const Change& change) { return change.key == u"evaluations"; });
    if (changes.empty()) {
        changes = changesBetween(world.model->info().parameters, world.parameters, other.world.parameters);
    }
    return changes.empty() ? QString() : changes.front().key;
}

} // namespace lifebench::screening
