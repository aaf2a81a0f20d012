#include "core/models/particles/particle_simulation.h"

#include "core/forces/stepper.h"
#include "core/models/particles/declarations.h"
#include "core/models/particles/hand.h"
#include "core/models/particles/metrics.h"
#include "core/models/particles/particle_model.h"
#include "core/models/particles/population.h"
#include "core/models/particles/settings.h"
#include "core/run/nudge.h"
#include "core/run/state_sections.h"

namespace lifebench::particles {
namespace {

constexpr SectionKind particlesSection{"particles"};
constexpr QStringView replaceAction = u"population";
constexpr qsizetype roomForTheRest = 20'000; ///< The bytes of a state apart from its particles.

template <std::size_t Axes> class World final : public ParticleSimulation {
public:
    World(const Parameters& parameters, Seed seed)
        : m_seed(seed), m_stepper(settingsOf(parameters), seed),
          m_particles(startingPopulation<Axes>(parameters, seed)), m_lastSample{densityMap(m_particles, settings())} {}

    World(const Parameters& parameters, Seed seed, const QByteArray& state)
        : m_seed(seed), m_stepper(settingsOf(parameters), seed) {
        Unpacker bytes(StateSections(state, {particlesSection}).required(particlesSection));
        m_particles = unpackPopulation<Axes>(bytes, settings());
        m_lastSample.density = bytes.takeList<DensityMap::value_type>();
        m_lastSample.stepsSince = bytes.take<Step>();
        m_hand = unpackHand(bytes, Axes);
        requireSoundState(bytes.atEnd() && m_lastSample.density.size() == densityMap<Axes>({}, settings()).size());
        requireSoundState(m_lastSample.stepsSince >= 0 && m_lastSample.stepsSince <= maxStep);
    }

    [[nodiscard]] Event inverseOf(const Event& event) const override {
        return hand_events::inverseOf(event, m_particles, settings());
    }

    bool advance(Step step, const Interrupt& interrupt) override {
        if (!m_stepper.advance(m_particles, step, interrupt)) {
            return false;
        }
        handled().push();
        ++m_lastSample.stepsSince;
        return true;
    }

    bool setParameters(const Parameters& parameters, const Interrupt& /*interrupt*/) override {
        Settings next = settingsOf(parameters);
        if (next.species != settings().species || next.axes() != Axes) {
            throw InputError(Core::tr("the number of species or of dimensions cannot change during a run"));
        }
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            const float before = settings().size(axis);
            const float size = next.size(axis);
            for (std::size_t index = 0; size != before && index < m_particles.size(); ++index) {
                float& position = m_particles[index].position[axis];
                position = std::min(position * (size / before), size);
            }
        }
        m_stepper.setSettings(std::move(next));
        return true;
    }

    void act(const Event& event) override {
        if (event.action == Event::nudgeAction) {
            const auto first = std::ranges::find(m_particles, 0U, &Particle<Axes>::id);
            if (first == m_particles.end()) {
                throw nobodyToNudge();
            }
            first->position[0] = nudgedWithin(first->position[0], settings().width);
            return;
        }
        if (event.action != replaceAction) {
            handled().act(event);
            return;
        }
        const QByteArray packed = QByteArray::fromBase64(event.values["particles"].toString().toLatin1());
        Unpacker bytes(packed);
        m_particles = unpackPopulation<Axes>(bytes, settings());
        markSample();
    }

    [[nodiscard]] Step sampleInterval() const override { return settings().sampleInterval; }

    [[nodiscard]] std::vector<double> measure() const override {
        return metricTable().valuesOf(particles::measure(m_particles, settings(), m_lastSample));
    }

    void markSample() override {
        m_lastSample = {densityMap(m_particles, settings())};
        for (Particle<Axes>& particle : m_particles) {
            particle.travel = {};
        }
    }

    [[nodiscard]] QString hash() const override {
        // Travel is left out: it depends on when the metrics were sampled, and no step reads it.
        struct Hashed {
            std::uint32_t species;
            Point<Axes> position;
            Point<Axes> velocity;
        };
        m_stepper.releaseMemory();
        QByteArray bytes;
        bytes.reserve(std::ssize(m_particles) * qsizetype{sizeof(Hashed)} + roomForTheRest);
        packById(bytes, [](const Particle<Axes>& each) { return Hashed{each.species, each.position, each.velocity}; });
        if (m_hand.strength != 0) {
            packHand(bytes, m_hand, Axes);
        }
        return hashOf(bytes);
    }

    [[nodiscard]] QByteArray save() const override {
        m_stepper.releaseMemory();
        const qsizetype room = std::ssize(m_particles) * qsizetype{sizeof(Particle<Axes>)} + roomForTheRest;
        return packSection(particlesSection, room, [this](QByteArray& bytes) {
            packById(bytes, std::identity());
            packList(bytes, m_lastSample.density);
            pack(bytes, m_lastSample.stepsSince);
            packHand(bytes, m_hand, Axes);
        });
    }

    [[nodiscard]] DataTable population() const override {
        return {.columns = model().info().populationColumns + (Axes == 3 ? boxColumns() : QStringList()),
                .cells = populationCells(m_particles),
                .singlePrecision = true};
    }

    [[nodiscard]] double distanceTo(const Simulation& twin) const override {
        const auto* other = dynamic_cast<const World*>(&twin);
        const std::size_t pairs = other != nullptr ? std::min(m_particles.size(), other->m_particles.size()) : 0;
        if (pairs == 0) {
            return std::nan("");
        }
        const forces::Torus torus(settings());
        const std::vector<Place> own = placesById();
        const std::vector<Place> theirs = other->placesById();
        double sum = 0;
        for (std::size_t id = 0; id < pairs; ++id) {
            sum += torus.offset(own[id], theirs[id]).length();
        }
        return sum / static_cast<double>(pairs);
    }

    [[nodiscard]] std::unique_ptr<Frame> frame() const override {
        auto frame = std::make_unique<ParticleFrame>();
        frame->width = settings().width;
        frame->height = settings().height;
        frame->depth = settings().depth;
        frame->wraps = settings().wraps();
        frame->isHeld = m_hand.strength != 0;
        frame->dots.resize(m_particles.size());
        for (const Particle<Axes>& particle : m_particles) {
            const Point<Axes>& at = particle.position;
            frame->dots[particle.id] = {at[0], at[1], Axes == 3 ? at.back() : 0, particle.species,
                                        static_cast<float>(Place::of(particle.velocity).length()) * settings().dt};
        }
        return frame;
    }

private:
    [[nodiscard]] const Settings& settings() const { return m_stepper.settings(); }
    HandledWorld<Axes> handled() { return {m_particles, m_hand, settings(), m_seed}; }

    [[nodiscard]] std::vector<Place> placesById() const {
        std::vector<Place> places(m_particles.size());
        for (const Particle<Axes>& particle : m_particles) {
            places[particle.id] = Place::of(particle.position);
        }
        return places;
    }

    /// As packList would a sorted copy, which would set a huge world's peak memory.
    void packById(QByteArray& bytes, const auto& entryOf) const {
        constexpr std::size_t size = sizeof(entryOf(m_particles.front()));
        pack(bytes, static_cast<std::uint64_t>(m_particles.size()));
        const qsizetype start = bytes.size();
        bytes.resize(start + std::ssize(m_particles) * qsizetype{size});
        char* const byId = bytes.data() + start;
        for (const Particle<Axes>& particle : m_particles) {
            const auto& entry = entryOf(particle);
            std::memcpy(byId + particle.id * size, &entry, size);
        }
    }

    Seed m_seed;
    mutable Stepper<Axes> m_stepper; ///< Its working memory makes way for a copy of the state.
    Particles<Axes> m_particles;     ///< In no particular order; the ids are 0 .. size - 1.
    LastSample m_lastSample;
    Hand m_hand;
};

std::unique_ptr<Simulation> worldOf(const Parameters& parameters, const auto&... arguments) {
    if (isBox(parameters)) {
        return std::make_unique<World<3>>(parameters, arguments...);
    }
    return std::make_unique<World<2>>(parameters, arguments...);
}

} // namespace

std::unique_ptr<Simulation> ParticleSimulation::start(const Parameters& parameters, Seed seed) {
    return worldOf(parameters, seed);
}

std::unique_ptr<Simulation> ParticleSimulation::restore(const Parameters& parameters, Seed seed,
                                                        const QByteArray& state) {
    return worldOf(parameters, seed, state);
}

Event ParticleSimulation::replacementEvent(const DataTable& population, const Parameters& parameters) {
    QByteArray bytes;
    if (isBox(parameters)) {
        packList(bytes, populationFromTable<3>(population, settingsOf(parameters)));
    } else {
        packList(bytes, populationFromTable<2>(population, settingsOf(parameters)));
    }
    return {.action = replaceAction.toString(), .values = {{"particles", QString::fromLatin1(bytes.toBase64())}}};
}

QString ParticleSimulation::describe(const Event& event) {
    if (event.action == Event::nudgeAction) {
        return nudgeText();
    }
    return event.action == replaceAction ? Core::tr("Replaced the population") : hand_events::describe(event);
}

} // namespace lifebench::particles
