#pragma once

#include "core/models/particles/hand.h"
#include "core/models/particles/metrics.h"
#include "core/models/particles/stepper.h"

namespace lifebench::particles {

class ParticleSimulation final : public Simulation {
public:
    ParticleSimulation(const Parameters& parameters, Seed seed);
    ParticleSimulation(const Parameters& parameters, Seed seed, const QByteArray& state);

    /// The event that puts these particles, given by id, in place of all others.
    static Event replacementEvent(const std::vector<Particle>& particles);

    /// What takes back an `add` or `erase` that is about to be done.
    [[nodiscard]] Event inverseOf(const Event& event) const {
        return hand_events::inverseOf(event, m_particles, settings());
    }

    /// As Model::describe.
    static QString describe(const Event& event);

    bool advance(Step step, const Interrupt& interrupt) override;
    void setParameters(const Parameters& parameters) override;
    void act(const Event& event) override;
    [[nodiscard]] Step sampleInterval() const override { return settings().sampleInterval; }
    [[nodiscard]] std::vector<double> measure() const override;
    void markSample() override;
    [[nodiscard]] QString hash() const override;
    [[nodiscard]] QByteArray save() const override;
    [[nodiscard]] DataTable population() const override;
    [[nodiscard]] std::unique_ptr<Frame> frame() const override;

private:
    [[nodiscard]] const Settings& settings() const { return m_stepper.settings(); }
    HandledWorld handled() { return {m_particles, m_hand, settings(), m_seed}; }

    Seed m_seed;
    Stepper m_stepper;
    std::vector<Particle> m_particles; ///< In no particular order; the ids are 0 .. size - 1.
    LastSample m_lastSample;
    Hand m_hand;
};

} // namespace lifebench::particles
