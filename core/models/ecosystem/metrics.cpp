#include "core/models/ecosystem/metrics.h"

namespace lifebench::ecosystem {
namespace {

constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();

/// Unmeasured in a world that has died out.
double meanOver(const World& world, const auto& valueOf) {
    double sum = 0;
    for (const Organism& organism : world.organisms()) {
        sum += static_cast<double>(valueOf(organism));
    }
    return world.organisms().empty() ? unmeasured : sum / static_cast<double>(world.organisms().size());
}

/// Gives the speed of each organism's centre, when it is called for them in their order.
class Speedometer {
public:
    explicit Speedometer(const World& world) : m_rest(world.particles()) {}

    double next(const Organism& organism) {
        Place sum;
        for (const forces::Particle<2>& particle : m_rest.first(organism.size())) {
            sum = sum + Place::of(particle.velocity);
        }
        m_rest = m_rest.subspan(organism.size());
        return sum.length() / organism.size();
    }

private:
    std::span<const forces::Particle<2>> m_rest;
};

double meanSpeed(const World& world) {
    Speedometer speeds(world);
    return meanOver(world, [&](const Organism& organism) { return speeds.next(organism); });
}

double biteShare(const World& world) {
    const Tally& tally = world.tally();
    // Where nothing is grazed, bites are no share of it.
    if (world.organisms().empty() || (tally.recentlyGrazed < 1 && tally.recentlyBitten >= 1)) {
        return unmeasured;
    }
    return tally.recentlyBitten < 1 ? 0 : tally.recentlyBitten / tally.recentlyGrazed;
}

double lineages(const World& world) {
    std::vector<OrganismId> founders(world.organisms().size());
    std::ranges::transform(world.organisms(), founders.begin(), &Organism::founder);
    std::ranges::sort(founders);
    return static_cast<double>(std::unique(founders.begin(), founders.end()) - founders.begin());
}

double designShare(const World& world) {
    const auto isOfDesign = [releases = world.releasesOfLatestDesign()](const Organism& organism) {
        return std::ranges::binary_search(releases, organism.sowing, {}, &Release::sowing);
    };
    return world.organisms().empty() ? 0 : meanOver(world, isOfDesign);
}

} // namespace

const MetricTable<World>& metricTable() {
    static const MetricTable<World> table({
        {{.key = "organisms",
          .label = {QT_TRANSLATE_NOOP("Label", "Organisms")},
          .help = {QT_TRANSLATE_NOOP("Label", "How many organisms are alive.")},
          .prominent = true,
          .role = MetricRole::MainScore},
         [](const World& world) { return static_cast<double>(world.organisms().size()); }},
        {{.key = "mean_size",
          .label = {QT_TRANSLATE_NOOP("Label", "Mean size")},
          .help = {QT_TRANSLATE_NOOP("Label", "The mean number of particles in an organism.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "particles")},
          .prominent = true},
         [](const World& world) { return meanOver(world, std::mem_fn(&Organism::size)); }},
        {{.key = "mean_speed",
          .label = {QT_TRANSLATE_NOOP("Label", "Mean speed")},
          .help = {QT_TRANSLATE_NOOP("Label", "The mean speed of the organisms' centres.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "px/step")}},
         meanSpeed},
        {{.key = "generation",
          .label = {QT_TRANSLATE_NOOP("Label", "Generation")},
          .help = {QT_TRANSLATE_NOOP("Label", "The mean number of ancestors of the living.")}},
         [](const World& world) {
             return meanOver(world, [](const Organism& each) { return each.birth.generation; });
         }},
        {{.key = "bite_share",
          .label = {QT_TRANSLATE_NOOP("Label", "Bitten over grazed")},
          .help = {QT_TRANSLATE_NOOP(
              "Label",
              "The energy that victims lost to bites over the energy that was grazed, in about the last 100 steps.")},
          .prominent = true,
          .role = MetricRole::Explaining},
         biteShare},
        {{.key = "food",
          .label = {QT_TRANSLATE_NOOP("Label", "Food")},
          .help = {QT_TRANSLATE_NOOP("Label", "The mean food in a cell.")}},
         [](const World& world) {
             return static_cast<double>(world.meadow().total()) / energyUnit /
                    static_cast<double>(world.meadow().food.size());
         }},
        {{.key = "lineages",
          .label = {QT_TRANSLATE_NOOP("Label", "Lineages")},
          .help = {QT_TRANSLATE_NOOP("Label", "The founders that are alive or have living descendants.")}},
         lineages},
        {{.key = "design_share",
          .label = {QT_TRANSLATE_NOOP("Label", "Your design")},
          .help = {QT_TRANSLATE_NOOP("Label",
                                     "The share of the living that descend from the design that was released last.")},
          .unit = {QT_TRANSLATE_NOOP("Label", "share")}},
         designShare},
        {{.key = "steps_at_limit",
          .label = {QT_TRANSLATE_NOOP("Label", "Steps at the limit")},
          .help = {QT_TRANSLATE_NOOP(
              "Label", "The steps so far in which births stopped because the world was at its limit of particles.")},
          .better = Better::Lower},
         [](const World& world) { return static_cast<double>(world.tally().stepsAtLimit); }},
    });
    return table;
}

QStringList organismColumns() {
    return {"id", "parent", "founder", "family", "generation", "age", "x", "y", "speed", "energy", "size", "mouths"};
}

DataTable organismTable(const World& world) {
    DataTable table{.columns = organismColumns(), .cells = {}};
    const auto add = [&](auto... cells) { (table.cells.push_back(static_cast<double>(cells)), ...); };
    Speedometer speeds(world);
    for (const Organism& each : world.organisms()) {
        const Genome& genome = each.birth.genome;
        add(each.birth.id, each.birth.parent, each.founder, each.family, each.birth.generation,
            world.tally().step - each.birth.step, each.center[0], each.center[1], speeds.next(each),
            static_cast<double>(each.energy) / energyUnit, each.size(),
            std::popcount(each.limbs >> (genome.size() - genome.counts[mouthKind])));
    }
    return table;
}

} // namespace lifebench::ecosystem
