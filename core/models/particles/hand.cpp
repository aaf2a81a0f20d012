#include "core/models/particles/hand.h"

#include "core/models/particles/layouts.h"
#include "core/models/particles/population.h"
#include "core/models/particles/streams.h"
#include "core/models/particles/torus.h"
#include "core/parameters/parameter_table.h"

#include <algorithm>
#include <limits>

namespace lifebench::particles {
namespace {

constexpr QStringView holdAction = u"hold";
constexpr QStringView releaseAction = u"release";
constexpr QStringView addAction = u"add";
constexpr QStringView eraseAction = u"erase";
constexpr QStringView unaddAction = u"undo_add";
constexpr QStringView uneraseAction = u"undo_erase";

constexpr QStringView readdAction = u"redo_add";
constexpr QStringView reeraseAction = u"redo_erase";
constexpr double strongestHand = 1000;

double valueIn(const Event& event, const QString& key, double minimum, double maximum,
               ValueType type = ValueType::Real) {
    const double value = event.values[key].toDouble(std::numeric_limits<double>::quiet_NaN());
    ParameterSpec{.key = key, .label = {}, .help = {}, .type = type, .minimum = minimum, .maximum = maximum}
        .checkNumber(value, key);
    return value;
}

Reach reachIn(const Event& event) {
    const auto length = [&](const QString& key) { return static_cast<float>(valueIn(event, key, 0, longestLength)); };
    return {length("x"), length("y"), length("radius")};
}

Event eventAt(QStringView action, const Reach& reach, bool continues, QJsonObject values = {}) {
    values["x"] = reach.x;
    values["y"] = reach.y;
    values["radius"] = reach.radius;
    return {.action = action.toString(), .values = values, .continues = continues};
}

/// The particles that pass `test`, by id.
template <typename Test>
std::vector<Particle> particlesWhere(const std::vector<Particle>& particles, const Test& test) {
    std::vector<Particle> found;
    std::copy_if(particles.begin(), particles.end(), std::back_inserter(found), test);
    std::sort(found.begin(), found.end(), [](const Particle& a, const Particle& b) { return a.id < b.id; });
    return found;
}

template <typename T> std::vector<T> listIn(const Event& event, const QString& key) {
    const QByteArray packed = QByteArray::fromBase64(event.values[key].toString().toLatin1());
    return Unpacker(packed).takeList<T>();
}

template <typename T> Event eventWithList(QStringView action, const QString& key, const std::vector<T>& list) {
    QByteArray bytes;
    packList(bytes, list);
    return {.action = action.toString(), .values = {{key, QString::fromLatin1(bytes.toBase64())}}};
}

/// The particles that an `erase`, `redo_erase` or `undo_add` takes away, by id.
std::vector<Particle> takenBy(const Event& event, const std::vector<Particle>& particles, const Settings& settings) {
    if (event.action == unaddAction) {
        const double kept =
            static_cast<double>(particles.size()) - valueIn(event, "count", 0, maxCount, ValueType::Integer);
        return particlesWhere(particles, [kept](const Particle& p) { return p.id >= kept; });
    }
    if (event.action == reeraseAction) {
        const auto ids = listIn<std::uint32_t>(event, "ids");
        requireSoundState(std::is_sorted(ids.begin(), ids.end()));
        return particlesWhere(particles,
                              [&](const Particle& p) { return std::binary_search(ids.begin(), ids.end(), p.id); });
    }
    const Torus torus(settings);
    const Reach reach = reachIn(event);
    return particlesWhere(particles, [&](const Particle& p) {
        return lengthOf(torus.offset({p.x, p.y}, {reach.x, reach.y})) <= reach.radius;
    });
}

/// As many as were asked for, or as the world has room for.
std::size_t numberToAdd(const Event& event, std::size_t present) {
    return std::min(static_cast<std::size_t>(valueIn(event, "count", 0, maxCount, ValueType::Integer)),
                    maxCount - present);
}

void addParticles(const HandledWorld& world, const Event& event) {
    const Reach reach = reachIn(event);
    const bool chosen = event.values.contains("species");
    const auto species = static_cast<std::uint32_t>(
        chosen ? valueIn(event, "species", 0, world.settings.species - 1, ValueType::Integer) : 0);
    const Torus torus(world.settings);
    const QPointF center = torus.inside({reach.x, reach.y});
    for (std::size_t left = numberToAdd(event, world.particles.size()); left > 0; --left) {
        const auto id = static_cast<std::uint32_t>(world.particles.size());
        Random random(world.seed, {HandStream, static_cast<std::uint64_t>(event.step), id});
        // What falls beyond a wall is drawn again, so that it does not pile up there.
        QPointF place;
        int tries = 16;
        do {
            place = center + pointInRing(0, reach.radius, random);
        } while (!world.settings.wraps() && torus.inside(place) != place && --tries > 0);
        place = torus.inside(place);
        world.particles.push_back({.x = static_cast<float>(place.x()),
                                   .y = static_cast<float>(place.y()),
                                   .id = id,
                                   .species = chosen ? species : random.below(world.settings.species)});
    }
}

void renumber(std::vector<Particle>& particles) {
    for (std::uint32_t id = 0; Particle & particle : particles) {
        particle.id = id++;
    }
}

void eraseParticles(const HandledWorld& world, const Event& event) {
    const std::vector<Particle> erased = takenBy(event, world.particles, world.settings);
    if (erased.empty()) {
        return;
    }
    const std::vector<Particle> all = sortedById(world.particles);
    world.particles.clear();
    std::set_difference(all.begin(), all.end(), erased.begin(), erased.end(), std::back_inserter(world.particles),
                        [](const Particle& a, const Particle& b) { return a.id < b.id; });
    renumber(world.particles);
}

/// Puts erased particles back, with the ids that they had.
void restoreParticles(const HandledWorld& world, const Event& event) {
    const auto erased = listIn<Particle>(event, "particles");
    requireSoundState(erased.size() + world.particles.size() <= maxCount);
    const std::vector<Particle> kept = sortedById(world.particles);
    std::vector<Particle> all;
    auto next = kept.begin();
    for (const Particle& particle : erased) {
        requireSoundState(fitsWorld(particle, world.settings));
        while (all.size() < particle.id && next != kept.end()) {
            all.push_back(*next++);
        }
        all.push_back(particle);
    }
    all.insert(all.end(), next, kept.end());
    renumber(all);
    world.particles = std::move(all);
}

} // namespace

Event hand_events::hold(const Hand& hand, bool continues) {
    return eventAt(holdAction, hand.reach, continues, {{"strength", hand.strength}});
}

Event hand_events::release() {
    return {.action = releaseAction.toString(), .values = {}};
}

Event hand_events::add(const Reach& reach, int count, std::optional<int> species, bool continues) {
    QJsonObject values{{"count", count}};
    if (species) {
        values["species"] = *species;
    }
    return eventAt(addAction, reach, continues, values);
}

Event hand_events::erase(const Reach& reach, bool continues) {
    return eventAt(eraseAction, reach, continues);
}

Event hand_events::inverseOf(const Event& event, const std::vector<Particle>& particles, const Settings& settings) {
    if (event.action == addAction || event.action == readdAction) {
        const std::size_t count = event.action == addAction ? numberToAdd(event, particles.size())
                                                            : listIn<Particle>(event, "particles").size();
        return {.action = unaddAction.toString(), .values = {{"count", static_cast<int>(count)}}};
    }
    if (event.action == uneraseAction) {
        std::vector<std::uint32_t> ids;
        for (const Particle& particle : listIn<Particle>(event, "particles")) {
            ids.push_back(particle.id);
        }
        return eventWithList(reeraseAction, "ids", ids);
    }
    return eventWithList(event.action == unaddAction ? readdAction : uneraseAction, "particles",
                         takenBy(event, particles, settings));
}

QString hand_events::describe(const Event& event) {
    if (event.continues || event.action == releaseAction) {
        return {};
    }
    if (event.action == holdAction) {
        return event.values["strength"].toDouble() > 0 ? Core::tr("Attracted particles by hand")
                                                       : Core::tr("Repelled particles by hand");
    }
    if (event.action == addAction || event.action == readdAction) {
        return Core::tr("Added particles");
    }
    if (event.action == eraseAction || event.action == reeraseAction) {
        return Core::tr("Erased particles");
    }
    return event.action == unaddAction ? Core::tr("Took the added particles away")
                                       : Core::tr("Put the erased particles back");
}

void HandledWorld::act(const Event& event) const {
    if (event.action == holdAction) {
        hand = {reachIn(event), static_cast<float>(valueIn(event, "strength", -strongestHand, strongestHand))};
    } else if (event.action == releaseAction) {
        hand = {};
    } else if (event.action == addAction) {
        addParticles(*this, event);
    } else if (event.action == eraseAction || event.action == reeraseAction) {
        eraseParticles(*this, event);
    } else if (event.action == unaddAction) {
        const std::size_t kept = particles.size() - takenBy(event, particles, settings).size();
        std::erase_if(particles, [kept](const Particle& particle) { return particle.id >= kept; });
    } else if (event.action == uneraseAction || event.action == readdAction) {
        restoreParticles(*this, event);
    } else {
        throw unknownAction(event);
    }
}

void HandledWorld::push() const {
    if (hand.strength == 0) {
        return;
    }
    const Torus torus(settings);
    for (Particle& particle : particles) {
        const QPointF toHand = torus.offset({particle.x, particle.y}, {hand.reach.x, hand.reach.y});
        const double distance = lengthOf(toHand);
        if (distance > 0 && distance <= hand.reach.radius) {
            // A pull fades towards the middle and a push towards the rim, so that neither makes particles shiver.
            const double share = distance / hand.reach.radius;
            const QPointF gain = toHand * (hand.strength * (hand.strength > 0 ? share : 1 - share) / distance);
            particle.vx += static_cast<float>(gain.x());
            particle.vy += static_cast<float>(gain.y());
        }
    }
}

bool isSound(const Hand& hand) {
    const auto isLength = [](float length) { return length >= 0 && length <= longestLength; };
    return isLength(hand.reach.x) && isLength(hand.reach.y) && isLength(hand.reach.radius) &&
           std::abs(hand.strength) <= strongestHand;
}

} // namespace lifebench::particles
