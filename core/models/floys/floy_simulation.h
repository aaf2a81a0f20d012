#pragma once

#include "core/models/floys/flock_metrics.h"
#include "core/models/floys/flock_settings.h"
#include "core/run/evolving.h"

namespace lifebench::floys {

class FloySimulation final : public Simulation, private Evolving {
public:
    FloySimulation(const Parameters& parameters, Seed seed);
    FloySimulation(const Parameters& parameters, Seed seed, const QByteArray& state);

    /// Turns the lowest-numbered local into a stranger at the origin. With no local left, it does nothing.
    static Event strangerEvent();
    static Event breedEvent();
    static Event scrambleEvent();
    static Event geneEvent(std::size_t id, std::size_t gene, int level);
    static Event replacementEvent(const Flock& flock);

    bool advance(Step step, const Interrupt& interrupt) override;
    bool setParameters(const Parameters& parameters, const Interrupt& interrupt) override;
    void act(const Event& event) override;
    [[nodiscard]] Step sampleInterval() const override { return m_settings.sampleInterval; }
    [[nodiscard]] std::vector<double> measure() const override;
    void markSample() override {}
    [[nodiscard]] QString hash() const override;
    [[nodiscard]] QByteArray save() const override;
    [[nodiscard]] DataTable population() const override;
    [[nodiscard]] double distanceTo(const Simulation& twin) const override;
    [[nodiscard]] const Evolving* evolving() const override { return m_settings.evolving ? this : nullptr; }
    [[nodiscard]] std::unique_ptr<Frame> frame() const override;

private:
    [[nodiscard]] std::int64_t evaluations() const override { return m_flock.evaluations; }

    void addStranger();
    void actOnGenes(const Event& event);

    FlockSettings m_settings;
    MetricTable<FlockMeasures> m_metrics;
    Seed m_seed;
    Flock m_flock;
    Flock m_before; ///< What an abandoned step goes back to.
    std::int64_t m_wallHits = 0;
};

} // namespace lifebench::floys
