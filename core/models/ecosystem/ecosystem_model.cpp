#include "core/models/ecosystem/ecosystem_model.h"

#include "core/models/ecosystem/declarations.h"
#include "core/models/ecosystem/hand.h"
#include "core/models/ecosystem/keys.h"
#include "core/models/ecosystem/metrics.h"
#include "core/run/evolving.h"
#include "core/run/nudge.h"
#include "core/run/state_sections.h"

namespace lifebench::ecosystem {
namespace {

constexpr SectionKind ecosystemSection{"ecosystem"};

/// It has genomes, but nobody is ever scored.
class EcosystemSimulation final : public Simulation, public Evolving {
public:
    explicit EcosystemSimulation(World world) : m_world(std::move(world)) {}

    [[nodiscard]] const World& world() const { return m_world; }

    bool advance(Step /*step*/, const Interrupt& interrupt) override { return m_world.advance(interrupt); }

    bool setParameters(const Parameters& parameters, const Interrupt& /*interrupt*/) override {
        m_world.setHabitat(Habitat::from(parameters));
        return true;
    }

    void act(const Event& event) override {
        if (event.action == Event::nudgeAction) {
            m_world.nudge();
        } else {
            deeds::carryOut(event, m_world);
        }
    }

    [[nodiscard]] double distanceTo(const Simulation& twin) const override { return m_world.distanceTo(worldOf(twin)); }
    [[nodiscard]] Step sampleInterval() const override { return m_world.habitat().physics.sampleInterval; }
    [[nodiscard]] std::vector<double> measure() const override { return metricTable().valuesOf(m_world); }
    void markSample() override {}

    [[nodiscard]] QString hash() const override {
        QByteArray bytes;
        m_world.packPresent(bytes);
        return hashOf(bytes);
    }

    [[nodiscard]] QByteArray save() const override {
        return packSection(ecosystemSection, 0, [this](QByteArray& bytes) { m_world.pack(bytes); });
    }

    [[nodiscard]] DataTable population() const override { return organismTable(m_world); }
    [[nodiscard]] const Evolving* evolving() const override { return this; }
    [[nodiscard]] std::int64_t evaluations() const override { return 0; }
    [[nodiscard]] QJsonArray genomes() const override { return genomesToJson(m_world.genomes()); }
    [[nodiscard]] std::unique_ptr<Frame> frame() const override { return m_world.frame(); }

private:
    World m_world;
};

Replacement fromGenomes(const QJsonArray& genomes) {
    std::ignore = genomesFromJson(genomes);
    return {{}, deeds::replace(genomes)};
}

/// With no scores, it has no use for budgets, champions or selection methods.
ModelInfo withGenomeFiles(ModelInfo info) {
    info.evolution = {.usedWhen = [](const Parameters&) { return false; }, .fromGenomes = fromGenomes};
    return info;
}

class EcosystemModel final : public Model {
public:
    EcosystemModel() : Model(withGenomeFiles(declarations())) {}

    [[nodiscard]] std::unique_ptr<Simulation> start(const Parameters& parameters, Seed seed) const override {
        World world(Habitat::from(parameters), seed);
        world.sowAtRandom(static_cast<std::size_t>(parameters.integer(keys::founders)));
        return std::make_unique<EcosystemSimulation>(std::move(world));
    }

    [[nodiscard]] std::unique_ptr<Simulation> restore(const Parameters& parameters, Seed seed,
                                                      const QByteArray& state) const override {
        Unpacker bytes(StateSections(state, {ecosystemSection}).required(ecosystemSection));
        return std::make_unique<EcosystemSimulation>(World(Habitat::from(parameters), seed, bytes));
    }

    [[nodiscard]] Replacement replacement(const DataTable& /*population*/,
                                          const Parameters& /*parameters*/) const override {
        throw InputError(Core::tr(
            "a table cannot hold bodies; give a genome file, which --state-out writes under a name that ends in .json"));
    }

    [[nodiscard]] QJsonObject findings(const DataTable& history, const Parameters& parameters) const override {
        const auto now = [&](const char* key) {
            return history.row(history.rowCount() - 1)[static_cast<std::size_t>(history.columns.indexOf(key))];
        };
        const bool isExtinct = now("organisms") == 0;
        const auto stepsAtLimit = static_cast<Step>(now("steps_at_limit"));
        QJsonObject found{{"extinct", isExtinct}, {"births_stopped", stepsAtLimit > 0}};
        if (isExtinct) {
            found["notice"] = Core::tr("Life has died out.");
        } else if (stepsAtLimit > 0) {
            found["notice"] = Core::tr("Births stopped in %1 of the steps, at the limit of %2 particles.")
                                  .arg(stepsAtLimit)
                                  .arg(parameters.integer(keys::maxParticles));
        }
        return found;
    }

    [[nodiscard]] QString describe(const Event& event) const override {
        return event.action == Event::nudgeAction ? nudgeText() : deeds::describe(event);
    }

    [[nodiscard]] std::vector<ModelButton> buttons(const Parameters& parameters) const override {
        return {{Core::tr("Sow New Founders"), deeds::sow(std::max(parameters.integer(keys::founders), 1))}};
    }
};

} // namespace

const Model& model() {
    static const EcosystemModel instance;
    return instance;
}

const World& worldOf(const Simulation& simulation) {
    return static_cast<const EcosystemSimulation&>(simulation).world();
}

} // namespace lifebench::ecosystem
