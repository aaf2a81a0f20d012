#include "core/models/floys/floy_simulation.h"

#include "core/models/floys/breeding.h"
#include "core/models/floys/flock_metrics.h"
#include "core/models/floys/flock_state.h"
#include "core/models/floys/flock_step.h"
#include "core/models/floys/nearest_floys.h"
#include "core/run/nudge.h"
#include "core/support/packed.h"
#include "core/text/json_fields.h"

namespace lifebench::floys {
namespace {

constexpr double scrambleChance = 0.3;

Event plainEvent(const char* action) {
    return {.action = action, .values = {}};
}

} // namespace

FloySimulation::FloySimulation(const Parameters& parameters, Seed seed)
    : m_settings(parameters), m_metrics(metricTable().usedWith(parameters)), m_seed(seed),
      m_flock(startingFlock(parameters, seed)) {}

FloySimulation::FloySimulation(const Parameters& parameters, Seed seed, const QByteArray& state)
    : m_settings(parameters), m_metrics(metricTable().usedWith(parameters)), m_seed(seed),
      m_flock(flockFromState(state, m_settings)) {}

Event FloySimulation::strangerEvent() {
    return plainEvent("stranger");
}
Event FloySimulation::breedEvent() {
    return plainEvent("breed");
}
Event FloySimulation::scrambleEvent() {
    return plainEvent("scramble");
}

Event FloySimulation::geneEvent(std::size_t id, std::size_t gene, int level) {
    return {.action = "gene",
            .values = {{"id", static_cast<qint64>(id)}, {"gene", static_cast<qint64>(gene)}, {"level", level}}};
}

Event FloySimulation::replacementEvent(const Flock& flock) {
    return {.action = "population", .values = {{"flock", QString::fromLatin1(packFlock(flock).toBase64())}}};
}

bool FloySimulation::advance(Step step, const Interrupt& interrupt) {
    // A quick step is not worth a copy: it simply runs to its end.
    constexpr std::size_t lookupsInAQuickStep = 2'000'000;
    const bool slow = m_flock.slots.size() * m_flock.slotsEach > lookupsInAQuickStep;
    if (interrupt.requested()) {
        return false;
    }
    const bool breeds = m_settings.evolving && m_flock.stepsInGeneration + 1 >= m_settings.generationSteps;
    if (slow || breeds) {
        m_before = m_flock;
    }
    const Interrupt never;
    const std::optional<int> wallHits = stepFlock(m_flock, m_settings, m_seed, step, slow ? interrupt : never);
    if (!wallHits) {
        std::swap(m_flock, m_before);
        return false;
    }
    m_flock.stepsInGeneration += m_settings.evolving ? 1 : 0;
    if (breeds) {
        try {
            breed(m_flock, m_settings, m_seed);
        } catch (...) { // A user's own selection may fail, and the step is then not taken.
            std::swap(m_flock, m_before);
            throw;
        }
    } else if (m_settings.evolving && m_flock.floys.back().energy < 1) {
        enterStranger(m_flock, m_settings, nextDraw(m_flock, m_seed));
    }
    m_wallHits += *wallHits;
    return true;
}

bool FloySimulation::setParameters(const Parameters& parameters, const Interrupt& /*interrupt*/) {
    const FlockSettings next(parameters);
    if (next.evolving != m_settings.evolving || next.dimensions != m_settings.dimensions) {
        throw InputError(Core::tr("evolution and the number of dimensions cannot change during a run"));
    }
    m_settings = next;
    if (m_flock.slotsEach != next.neighbors) {
        m_flock.slotsEach = next.neighbors;
        m_flock.slots.resize(m_flock.floys.size() * next.neighbors);
        drawSlots(m_flock, nextDraw(m_flock, m_seed));
    }
    return true;
}

void FloySimulation::act(const Event& event) {
    if (event.action == u"population") {
        m_flock = unpackFlock(QByteArray::fromBase64(event.values["flock"].toString().toLatin1()), m_settings);
    } else if (event.action == Event::nudgeAction) {
        if (m_flock.floys.empty()) {
            throw nobodyToNudge();
        }
        // A whole pixel, since Floys cut their offsets to whole numbers.
        float& place = m_flock.floys.front().position[0];
        place += place < m_settings.size[0] / 2 ? 1.0F : -1.0F;
    } else if (m_settings.evolving) {
        actOnGenes(event);
    } else if (event.action == strangerEvent().action) {
        addStranger();
    } else {
        throw unknownAction(event);
    }
}

void FloySimulation::addStranger() {
    const auto local =
        std::find_if(m_flock.floys.begin(), m_flock.floys.end(), [](const Floy& floy) { return !floy.isStranger(); });
    if (local != m_flock.floys.end()) {
        *local = {{}, Role::Stranger, local->velocity, m_settings.strangerEnergy};
    }
}

void FloySimulation::actOnGenes(const Event& event) {
    if (event.action == breedEvent().action) {
        breed(m_flock, m_settings, m_seed);
    } else if (event.action == scrambleEvent().action) {
        Random random = nextDraw(m_flock, m_seed);
        for (Heredity& local : m_flock.heredity) {
            redrawGenes(local.genes, scrambleChance, random);
        }
    } else if (event.action == u"gene") {
        const auto below = [&](const char* key, std::size_t count) {
            return static_cast<std::size_t>(wholeNumberAt(event.values, key, 0, static_cast<qint64>(count) - 1));
        };
        m_flock.heredity[below("id", m_flock.heredity.size())].genes[below("gene", geneCount)] =
            static_cast<std::uint8_t>(below("level", geneLevels));
    } else if (event.action != Event::budgetAction) { // A budget is a whole number of generations, so it needs nothing.
        throw unknownAction(event);
    }
}

std::vector<double> FloySimulation::measure() const {
    return m_metrics.valuesOf(floys::measure(m_flock, m_settings));
}

QString FloySimulation::hash() const {
    // Having been defeated shows only in the colour, and a state table does not hold it.
    Flock plain = m_flock;
    for (Floy& floy : plain.floys) {
        floy.role = floy.isStranger() ? Role::Stranger : Role::Local;
    }
    return hashOf(packFlock(plain));
}

QByteArray FloySimulation::save() const {
    return savedState(m_flock);
}

DataTable FloySimulation::population() const {
    return flockToTable(m_flock, m_settings);
}

double FloySimulation::distanceTo(const Simulation& twin) const {
    const std::vector<Floy>& theirs = static_cast<const FloySimulation&>(twin).m_flock.floys;
    const std::size_t pairs = std::min(m_flock.floys.size(), theirs.size());
    double sum = 0;
    for (std::size_t id = 0; id < pairs; ++id) {
        sum += std::sqrt(squaredDistance(m_flock.floys[id].position, theirs[id].position));
    }
    return pairs > 0 ? sum / static_cast<double>(pairs) : std::nan("");
}

std::unique_ptr<Frame> FloySimulation::frame() const {
    auto frame = std::make_unique<FlockFrame>();
    frame->evaluations = m_flock.evaluations;
    frame->size = m_settings.size;
    frame->strangerEnergy = m_settings.strangerEnergy;
    frame->wallHits = m_wallHits;
    frame->flock = m_flock;
    frame->settings = std::make_shared<const FlockSettings>(m_settings);
    frame->seed = m_seed;
    return frame;
}

} // namespace lifebench::floys
