#include "core/lab/search/candidate_run.h"

#include "core/models/particles/keys.h"
#include "core/models/particles/settings.h"

namespace lifebench::search {
namespace {

/// The speed is looked at this often, over the last two fifths of the run: the start says little about a table.
constexpr Step scoredLooks = 5;

bool isLook(Step step, Step steps) {
    const Step spacing = std::max<Step>(1, steps / 10);
    return (steps - step) % spacing == 0 && (steps - step) / spacing < scoredLooks;
}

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

} // namespace lifebench::search
