#include "core/lab/screening/try_out.h"

#include "core/models/particles/settings.h"

namespace lifebench::screening {
namespace {

/// The speed is looked at this often, over the last two fifths of the run: the start says little about a table.
constexpr Step looks = 5;

bool isLook(Step step, Step steps) {
    const Step spacing = std::max<Step>(1, steps / 10);
    return (steps - step) % spacing == 0 && (steps - step) / spacing < looks;
}

constexpr double largerCopyFactor = 4;
/// In px a step. Both leave a margin before Diagnosis would find a fault.
constexpr double leastLastingTravel = 0.06;
constexpr double mostLastingSpeed = 3;

} // namespace

Preset copyOf(Preset world, double mostParticles) {
    const double share = mostParticles / world.parameters.real("count");
    if (share < 1) {
        Changes changes = particles::sidesFor(share, world.parameters);
        changes.push_back({"count", mostParticles});
        world.change(changes);
    }
    return world;
}

TryOut::TryOut(Preset preset)
    : m_preset(std::move(preset)), m_simulation(m_preset.model->start(m_preset.parameters, m_preset.seed)) {}

std::optional<Candidate> TryOut::runTo(Step end, const Interrupt& interrupt, const std::function<void()>& afterStep) {
    constexpr Step longestGap = 30;
    if (std::exchange(m_end, end) != end) {
        m_sighting = {};
        m_sighting.gap = std::min(end - m_step, longestGap);
    }
    for (; m_step < end; ++m_step) {
        if (m_step % m_simulation->sampleInterval() == 0 && end - m_step <= m_simulation->sampleInterval()) {
            m_simulation->markSample();
        }
        if (m_step == end - m_sighting.gap) {
            m_sighting.before = m_simulation->population();
        }
        if (interrupt.requested() || !m_simulation->advance(m_step, interrupt)) {
            return std::nullopt;
        }
        if (isLook(m_step + 1, end)) {
            m_sighting.after = m_simulation->population();
            m_sighting.speeds.push_back(particles::meanSpeed(m_sighting.after, m_preset.parameters));
        }
        if (afterStep) {
            afterStep();
        }
    }
    const std::vector<double> metrics = m_simulation->measure();
    for (std::size_t index = 0; const MetricSpec& metric : m_preset.metrics()) {
        m_sighting.cohesion = metric.key == u"cohesion" ? metrics[index] : m_sighting.cohesion;
        ++index;
    }
    return Candidate{0, m_preset.seed, traitsOf(m_sighting, m_preset.parameters), metrics, m_simulation->hash()};
}

std::optional<bool> lasts(const Preset& fullSize, double speed, const Parameters& options, const Interrupt& interrupt) {
    // Most that fail do so early, and are then given up.
    constexpr Step stages = 8;
    const Step steps = options.integer("confirm_steps");
    const double screened = options.real("max_particles");
    std::vector<TryOut> copies;
    copies.emplace_back(copyOf(fullSize, screened));
    if (const double full = fullSize.parameters.real("count"); screened < full) {
        // A copy of nearly the full size costs as much as the world, and runs another course.
        copies.emplace_back(full <= (largerCopyFactor + 1) * screened ? fullSize
                                                                      : copyOf(fullSize, largerCopyFactor * screened));
    }
    for (Step stage = 1; stage <= stages; ++stage) {
        const Step end = steps * stage / stages;
        for (TryOut& copy : copies) {
            if (end == steps * (stage - 1) / stages || (end < options.integer("steps") && stage < stages)) {
                continue;
            }
            const std::optional<Candidate> later = copy.runTo(end, interrupt);
            if (!later) {
                return std::nullopt;
            }
            if (later->traits.travel < std::max(leastLastingTravel, speed / 10) ||
                later->traits.speeds.back() > std::max(mostLastingSpeed, 1.5 * speed)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace lifebench::screening
