#include "core/lab/search/candidate_run.h"

#include "core/lab/search/keys.h"
#include "core/models/particles/keys.h"
#include "core/models/particles/settings.h"
#include <list>

namespace lifebench::search {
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
    const double share = mostParticles / world.parameters.real(particles::keys::count);
    if (share < 1) {
        Changes changes = particles::sidesFor(share, world.parameters);
        changes.push_back({particles::keys::count, mostParticles});
        world.change(changes);
    }
    return world;
}

CandidateRun::CandidateRun(const Preset& preset) : m_run(preset, {}, std::bind_front(&CandidateRun::look, this)) {}

void CandidateRun::look(Step step, Simulation& simulation) {
    const Step interval = simulation.sampleInterval();
    if (step < m_end && step % interval == 0 && m_end - step <= interval) {
        simulation.markSample();
    }
    if (step < m_end && step == m_end - m_sighting.gap) {
        m_sighting.before = simulation.population();
    }
}

std::optional<Candidate> CandidateRun::runTo(Step end, const Interrupt& interrupt,
                                             const std::function<void()>& afterStep) {
    constexpr Step longestGap = 30;
    const Preset& preset = m_run.current();
    if (std::exchange(m_end, end) != end) {
        m_sighting = {};
        m_sighting.gap = std::min(end - m_run.step(), longestGap);
        m_run.look();
    }
    while (m_run.step() < end) {
        if (interrupt.requested() || !m_run.advance(interrupt)) {
            return std::nullopt;
        }
        if (isLook(m_run.step(), end)) {
            m_sighting.after = m_run.simulation().population();
            m_sighting.speeds.push_back(particles::meanSpeed(m_sighting.after, preset.parameters));
        }
        if (afterStep) {
            afterStep();
        }
    }
    const std::vector<double> metrics = m_run.metrics();
    m_sighting.cohesion = metrics[static_cast<std::size_t>(m_run.history().columns.indexOf("cohesion") - 1)];
    return Candidate{0, preset.seed, traitsOf(m_sighting, preset.parameters), metrics, m_run.simulation().hash()};
}

std::optional<bool> lasts(const Preset& fullSize, double speed, const Parameters& options, const Interrupt& interrupt) {
    // Most that fail do so early, and are then given up.
    constexpr Step stages = 8;
    const Step steps = options.integer(keys::confirmSteps);
    const double screened = options.real(keys::maxParticles);
    std::list<CandidateRun> copies;
    copies.emplace_back(copyOf(fullSize, screened));
    if (const double full = fullSize.parameters.real(particles::keys::count); screened < full) {
        // A copy of nearly the full size costs as much as the world, and runs another course.
        copies.emplace_back(full <= (largerCopyFactor + 1) * screened ? fullSize
                                                                      : copyOf(fullSize, largerCopyFactor * screened));
    }
    for (Step stage = 1; stage <= stages; ++stage) {
        const Step end = steps * stage / stages;
        for (CandidateRun& copy : copies) {
            if (end == steps * (stage - 1) / stages || (end < options.integer(keys::steps) && stage < stages)) {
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

} // namespace lifebench::search
