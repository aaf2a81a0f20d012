#include "core/evolution/front.h"

#include "core/evolution/keys.h"
#include "core/support/packed.h"

#include <bit>

namespace lifebench::evolution {
namespace {

constexpr std::size_t mostEarlierPoints = 300;

/// Evenly spread along it, with both ends.
Front thinned(const Front& front) {
    Front thin{front.generation};
    const std::size_t count = std::min(front.points.size(), mostEarlierPoints);
    for (std::size_t index = 0; index < count; ++index) {
        thin.points.push_back(front.points[index * (front.points.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
    }
    return thin;
}

} // namespace

Objectives Objectives::of(QStringList names, const Parameters& parameters, const std::vector<double>& usual) {
    if (names.isEmpty()) {
        return {};
    }
    if (names.size() < 2 || names.size() > qsizetype{mostObjectives}) {
        throw InputError(Core::tr("objectives must be two or three formulas; a single goal is given as fitness"));
    }
    std::vector<double> reference = parameters.has(keys::reference) ? parameters.list(keys::reference) : usual;
    if (std::ssize(reference) != names.size()) {
        throw InputError(
            Core::tr(
                "reference must be a list of %1 numbers, one for each objective: the worst values that still count towards the hypervolume")
                .arg(names.size()));
    }
    return {std::move(names), std::move(reference)};
}

std::vector<ParameterSpec> objectiveParameters(Label group, Label objectivesHelp, Label referenceHelp) {
    constexpr double farthest = 1e100; // Three such sides still make a finite volume.
    return {{.key = keys::objectives,
             .label = {QT_TRANSLATE_NOOP("Label", "Objectives")},
             .help = objectivesHelp,
             .group = group,
             .type = ValueType::TextList,
             .effect = Effect::Restart},
            {.key = keys::reference,
             .label = {QT_TRANSLATE_NOOP("Label", "Reference point")},
             .help = referenceHelp,
             .group = group,
             .type = ValueType::RealList,
             .minimum = -farthest,
             .maximum = farthest,
             .effect = Effect::Restart}};
}

QStringList objectiveFormulas(const Parameters& parameters) {
    return parameters.has(keys::objectives) ? parameters.texts(keys::objectives) : QStringList();
}

Fronts Fronts::from(const StateSections& sections) {
    const auto isSound = [](const ObjectivePoint& point) { return pointOf(point).front() != unfit; };
    Fronts fronts;
    for (Unpacker bytes(sections.find(section).value_or(StateSection()).bytes); !bytes.atEnd();) {
        const Step earliest = fronts.m_earlier.empty() ? 0 : 2 * fronts.m_earlier.back()->generation;
        Front front{bytes.takeCount(earliest, maxStep), bytes.takeList<ObjectivePoint>()};
        requireSoundState((front.generation > 0 || fronts.m_earlier.empty()) &&
                          front.points.size() <= mostEarlierPoints && std::ranges::all_of(front.points, isSound));
        fronts.m_earlier.push_back(std::make_shared<const Front>(std::move(front)));
    }
    return fronts;
}

QByteArray Fronts::packed() const {
    QByteArray bytes;
    for (const std::shared_ptr<const Front>& front : m_earlier) {
        pack(bytes, front->generation);
        packList(bytes, front->points);
    }
    return bytes;
}

void Fronts::take(const Objectives& objectives, const Cohort& cohort) {
    const Step last = m_living->generation;
    if (!m_living->points.empty() && last < cohort.generation && std::popcount(static_cast<std::uint64_t>(last)) <= 1) {
        m_earlier.push_back(std::make_shared<const Front>(thinned(*m_living)));
    }
    const std::vector<ObjectivePoint> points = pointsOf(cohort);
    const std::vector<std::vector<std::size_t>> sorted = sortedIntoFronts(points);
    Front front{cohort.generation};
    for (const std::size_t place : sorted.front()) {
        if (points[place].front() != unfit && (front.points.empty() || front.points.back() != points[place])) {
            front.points.push_back(points[place]);
            front.places.push_back(place);
        }
    }
    m_objectives = objectives;
    m_living = std::make_shared<const Front>(std::move(front));
}

DataTable Fronts::table() const {
    DataTable table{.columns = m_objectives.names, .cells = {}};
    for (const ObjectivePoint& point : living().points) {
        table.cells.insert(table.cells.end(), point.begin(), point.begin() + table.columns.size());
    }
    return table;
}

std::vector<ObjectivePoint> pointsOf(const Cohort& cohort) {
    std::vector<ObjectivePoint> points(cohort.fitness.size());
    for (std::size_t place = 0; place < points.size(); ++place) {
        points[place] = pointOf(cohort.evaluation(place, {}).objectives);
    }
    return points;
}

std::vector<Metric<Fronts>> metricsOfFronts() {
    return {
        {{.key = "hypervolume",
          .label = {QT_TRANSLATE_NOOP("Label", "Hypervolume")},
          .help = {QT_TRANSLATE_NOOP(
              "Label",
              "The area or volume between the reference point and the front of the living. It grows as the front advances or spreads.")},
          .prominent = true,
          .role = MetricRole::MainScore},
         &Fronts::hypervolume},
        {{.key = "front_size",
          .label = {QT_TRANSLATE_NOOP("Label", "Size of the front")},
          .help = {QT_TRANSLATE_NOOP(
              "Label", "How many of the living no other dominates. Those with the same objectives count once.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "count")}},
         [](const Fronts& fronts) { return static_cast<double>(fronts.living().points.size()); }},
    };
}

} // namespace lifebench::evolution
