#pragma once

#include "core/evolution/algorithm.h"
#include "core/evolution/pareto.h"
#include "core/run/model.h"

namespace lifebench::evolution {

/// The two or three goals of a problem, which are all maximised.
struct Objectives {
    QStringList names{};             ///< Their formulas. A chart shows one such as `-work` as the cost that it is.
    std::vector<double> reference{}; ///< The point above which the hypervolume is measured.

    /// With the parameter `reference`, or else the `usual` one. Throws InputError unless that suits the names.
    static Objectives of(QStringList names, const Parameters& parameters, const std::vector<double>& usual = {});

    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(names.size()); }
};

/// The keys `objectives` and `reference`, in that order. Both are unset by default.
std::vector<ParameterSpec> objectiveParameters(Label group, Label objectivesHelp, Label referenceHelp);

/// Those of the parameter `objectives`.
QStringList objectiveFormulas(const Parameters& parameters);

/// For each place.
std::vector<ObjectivePoint> pointsOf(const Cohort& cohort);

/// The objectives of the sound individuals that no other dominates, the best in the first objective first.
struct Front {
    Step generation = 0;
    std::vector<ObjectivePoint> points{}; ///< Each only once.
    std::vector<std::size_t> places{};    ///< Among the living, of the first that has each point.
};

/// The front of the living, and some from before. They never affect a result, and are cheap to copy.
class Fronts {
public:
    static constexpr SectionKind section{"fronts"};

    /// The earlier ones. Throws InputError if the section is damaged.
    static Fronts from(const StateSections& sections);
    [[nodiscard]] QByteArray packed() const;

    /// Takes in the present.
    void take(const Objectives& objectives, const Cohort& cohort);

    [[nodiscard]] const Objectives& objectives() const { return m_objectives; }
    /// Without points if there are no objectives.
    [[nodiscard]] const Front& living() const { return *m_living; }
    /// Those of the generations 0, 1, 2, 4, 8 and so on, without places, and with a few hundred points at most.
    [[nodiscard]] const std::vector<std::shared_ptr<const Front>>& earlier() const { return m_earlier; }

    // Of the living front.

    [[nodiscard]] double hypervolume() const { return evolution::hypervolume(living().points, m_objectives.reference); }
    [[nodiscard]] DataTable table() const;

private:
    Objectives m_objectives;
    std::shared_ptr<const Front> m_living = std::make_shared<const Front>();
    std::vector<std::shared_ptr<const Front>> m_earlier;
};

/// What the frame of a world that can have several objectives has beyond a Frame.
class ShowsFronts {
public:
    virtual ~ShowsFronts() = default;

    [[nodiscard]] virtual const Fronts& fronts() const = 0;
};

/// `front_size`, and `hypervolume`, which is a main score.
std::vector<Metric<Fronts>> metricsOfFronts();

/// Adds them to the metrics of a model's Snapshot. They must follow its other main scores.
template <typename Source>
void addFrontMetrics(std::vector<Metric<Source>>& metrics, bool (*hasObjectives)(const Parameters&)) {
    for (const Metric<Fronts>& each : metricsOfFronts()) {
        metrics.push_back({each.spec, [=](const Source& now) { return each.of(now.population.fronts); }});
        metrics.back().spec.usedWhen = hasObjectives;
    }
}

} // namespace lifebench::evolution
