#include "core/models/particles/particle_simulation.h"

#include "core/models/particles/particle_model.h"
#include "core/models/particles/population.h"
#include "core/run/state_sections.h"

#include <cmath>

namespace lifebench::particles {
namespace {

constexpr SectionKind particlesSection{"particles"};
constexpr QStringView replaceAction = u"population";

} // namespace

ParticleSimulation::ParticleSimulation(const Parameters& parameters, Seed seed)
    : m_seed(seed), m_stepper(Settings(parameters), seed), m_particles(startingPopulation(parameters, seed)),
      m_lastSample{densityMap(m_particles, settings())} {}

ParticleSimulation::ParticleSimulation(const Parameters& parameters, Seed seed, const QByteArray& state)
    : m_seed(seed), m_stepper(Settings(parameters), seed) {
    Unpacker bytes(StateSections(state, {particlesSection}).required(particlesSection));
    m_particles = unpackPopulation(bytes, settings());
    m_lastSample.density = bytes.takeList<DensityMap::value_type>();
    m_lastSample.stepsSince = bytes.take<Step>();
    m_hand = bytes.take<Hand>();
    requireSoundState(isSound(m_hand) && bytes.atEnd() &&
                      m_lastSample.density.size() == densityMap({}, settings()).size());
    requireSoundState(m_lastSample.stepsSince >= 0 && m_lastSample.stepsSince <= maxStep);
}

Event ParticleSimulation::replacementEvent(const std::vector<Particle>& particles) {
    QByteArray bytes;
    packList(bytes, particles);
    return {.action = replaceAction.toString(), .values = {{"particles", QString::fromLatin1(bytes.toBase64())}}};
}

QString ParticleSimulation::describe(const Event& event) {
    return event.action == replaceAction ? Core::tr("Replaced the population") : hand_events::describe(event);
}

bool ParticleSimulation::advance(Step step, const Interrupt& interrupt) {
    if (!m_stepper.advance(m_particles, step, interrupt)) {
        return false;
    }
    handled().push();
    ++m_lastSample.stepsSince;
    return true;
}

void ParticleSimulation::setParameters(const Parameters& parameters) {
    Settings next(parameters);
    if (next.species != settings().species) {
        throw InputError(Core::tr("the number of species cannot change during a run"));
    }
    if (next.width != settings().width || next.height != settings().height) {
        for (Particle& particle : m_particles) {
            particle.x = std::min(particle.x * (next.width / settings().width), next.width);
            particle.y = std::min(particle.y * (next.height / settings().height), next.height);
        }
    }
    m_stepper.setSettings(std::move(next));
}

void ParticleSimulation::act(const Event& event) {
    if (event.action != replaceAction) {
        handled().act(event);
        return;
    }
    const QByteArray packed = QByteArray::fromBase64(event.values["particles"].toString().toLatin1());
    Unpacker bytes(packed);
    m_particles = unpackPopulation(bytes, settings());
    markSample();
}

std::vector<double> ParticleSimulation::measure() const {
    return particles::measure(m_particles, settings(), m_lastSample);
}

void ParticleSimulation::markSample() {
    m_lastSample = {densityMap(m_particles, settings())};
    for (Particle& particle : m_particles) {
        particle.travelX = 0;
        particle.travelY = 0;
    }
}

QString ParticleSimulation::hash() const {
    // Travel is left out: it depends on when the metrics were sampled, and no step reads it.
    struct Hashed {
        std::uint32_t species;
        std::array<float, 4> motion;
    };
    // Written in place, since a second copy would set a huge world's peak memory.
    QByteArray bytes;
    pack(bytes, static_cast<std::uint64_t>(m_particles.size()));
    const qsizetype size = bytes.size() + std::ssize(m_particles) * qsizetype{sizeof(Hashed)};
    bytes.reserve(size + qsizetype{sizeof(Hand)});
    bytes.resize(size);
    char* const byId = bytes.data() + sizeof(std::uint64_t);
    for (const Particle& p : m_particles) {
        const Hashed hashed{p.species, {p.x, p.y, p.vx, p.vy}};
        std::memcpy(byId + p.id * sizeof(Hashed), &hashed, sizeof(Hashed));
    }
    if (m_hand.strength != 0) {
        pack(bytes, m_hand);
    }
    return hashOf(bytes);
}

QByteArray ParticleSimulation::save() const {
    QByteArray bytes;
    packList(bytes, sortedById(m_particles));
    packList(bytes, m_lastSample.density);
    pack(bytes, m_lastSample.stepsSince);
    pack(bytes, m_hand);
    return packSections({{particlesSection, bytes}});
}

DataTable ParticleSimulation::population() const {
    return {
        .columns = model().info().populationColumns, .cells = populationCells(m_particles), .singlePrecision = true};
}

std::unique_ptr<Frame> ParticleSimulation::frame() const {
    auto frame = std::make_unique<ParticleFrame>();
    frame->width = settings().width;
    frame->height = settings().height;
    frame->wraps = settings().wraps();
    frame->isHeld = m_hand.strength != 0;
    frame->dots.resize(m_particles.size());
    for (const Particle& particle : m_particles) {
        frame->dots[particle.id] = {particle.x, particle.y, particle.species,
                                    std::sqrt(particle.vx * particle.vx + particle.vy * particle.vy) * settings().dt};
    }
    return frame;
}

} // namespace lifebench::particles
