#include "core/models/particles/hand.h"

#include "core/models/particles/layouts.h"
#include "core/models/particles/population.h"
#include "core/models/particles/streams.h"
#include "core/parameters/parameter_table.h"
#include "core/run/event_values.h"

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

/// A line of sight may pass by the box.
constexpr double farthestSight = 4 * longestLength;

bool isSound(const Sight& sight) {
    const double length = Place::of(sight.direction).length();
    return std::abs(sight.z) <= farthestSight && length > 1e-6 && length < 2;
}

Reach reachIn(const Event& event) {
    const auto single = [&](const QString& key, double minimum, double maximum) {
        return static_cast<float>(valueIn(event, key, minimum, maximum));
    };
    if (!event.values.contains("z")) {
        return {single("x", 0, longestLength), single("y", 0, longestLength), single("radius", 0, longestLength)};
    }
    const auto place = [&](const QString& key) { return single(key, -farthestSight, farthestSight); };
    const Sight sight{place("z"), {single("dx", -1, 1), single("dy", -1, 1), single("dz", -1, 1)}};
    if (!isSound(sight)) {
        throw InputError(Core::tr("dx, dy and dz are all 0, but must give the direction of the line of sight"));
    }
    return {place("x"), place("y"), single("radius", 0, longestLength), sight};
}

Event eventAt(QStringView action, const Reach& reach, bool continues, QJsonObject values = {}) {
    values["x"] = reach.x;
    values["y"] = reach.y;
    values["radius"] = reach.radius;
    if (reach.sight) {
        values["z"] = reach.sight->z;
        values["dx"] = reach.sight->direction[0];
        values["dy"] = reach.sight->direction[1];
        values["dz"] = reach.sight->direction[2];
    }
    return {.action = action.toString(), .values = values, .continues = continues};
}

/// The middle of a reach: a point in a plane, and a line in a box.
class HandAxis {
public:
    HandAxis(const Reach& reach, const Settings& settings)
        : m_torus(settings), m_inBox(settings.axes() == 3),
          m_through{reach.x, reach.y, m_inBox ? reach.sight.value_or(Sight()).z : 0},
          m_direction(Place::of(reach.sight.value_or(Sight()).direction)) {
        m_direction = m_direction / m_direction.length();
    }

    /// The shortest way to it.
    [[nodiscard]] Place wayFrom(const Place& place) const {
        const Place way = m_through - place;
        return m_inBox ? way - m_direction * way.dot(m_direction) : m_torus.offset(place, m_through);
    }

    /// What falls beyond a wall is drawn again, so that it does not pile up there.
    [[nodiscard]] Place drawWithin(double radius, bool wraps, Random& random) const {
        const Place middle = m_torus.size() / 2;
        Place place;
        int tries = m_inBox ? 256 : 16;
        do {
            const Place center =
                m_inBox ? middle + wayFrom(middle) + m_direction * (random.uniform(-1, 1) * middle.length())
                        : m_torus.inside(m_through);
            place = center + pointInRing(0, radius, m_inBox ? 3 : 2, random);
        } while ((m_inBox || !wraps) && m_torus.inside(place) != place && --tries > 0);
        return m_torus.inside(place);
    }

private:
    Torus m_torus;
    bool m_inBox;
    Place m_through;
    Place m_direction;
};

/// The particles that pass `test`, by id.
template <std::size_t Axes, typename Test>
Particles<Axes> particlesWhere(const Particles<Axes>& particles, const Test& test) {
    Particles<Axes> found;
    std::copy_if(particles.begin(), particles.end(), std::back_inserter(found), test);
    std::sort(found.begin(), found.end(), [](const Particle<Axes>& a, const Particle<Axes>& b) { return a.id < b.id; });
    return found;
}

/// The particles that an `erase`, `redo_erase` or `undo_add` takes away, by id.
template <std::size_t Axes>
Particles<Axes> takenBy(const Event& event, const Particles<Axes>& particles, const Settings& settings) {
    if (event.action == unaddAction) {
        const double kept =
            static_cast<double>(particles.size()) - valueIn(event, "count", 0, maxCount, ValueType::Integer);
        return particlesWhere(particles, [kept](const Particle<Axes>& p) { return p.id >= kept; });
    }
    if (event.action == reeraseAction) {
        const auto ids = listIn<std::uint32_t>(event, "ids");
        requireSoundState(std::is_sorted(ids.begin(), ids.end()));
        return particlesWhere(
            particles, [&](const Particle<Axes>& p) { return std::binary_search(ids.begin(), ids.end(), p.id); });
    }
    const Reach reach = reachIn(event);
    const HandAxis axis(reach, settings);
    return particlesWhere(particles, [&](const Particle<Axes>& p) {
        return axis.wayFrom(Place::of(p.position)).length() <= reach.radius;
    });
}

/// As many as were asked for, or as the world has room for.
std::size_t numberToAdd(const Event& event, std::size_t present) {
    return std::min(static_cast<std::size_t>(valueIn(event, "count", 0, maxCount, ValueType::Integer)),
                    maxCount - present);
}

template <std::size_t Axes> void addParticles(const HandledWorld<Axes>& world, const Event& event) {
    const Reach reach = reachIn(event);
    const bool chosen = event.values.contains("species");
    const auto species = static_cast<std::uint32_t>(
        chosen ? valueIn(event, "species", 0, world.settings.species - 1, ValueType::Integer) : 0);
    const HandAxis axis(reach, world.settings);
    for (std::size_t left = numberToAdd(event, world.particles.size()); left > 0; --left) {
        const auto id = static_cast<std::uint32_t>(world.particles.size());
        Random random(world.seed, {HandStream, static_cast<std::uint64_t>(event.step), id});
        const Place place = axis.drawWithin(reach.radius, world.settings.wraps(), random);
        world.particles.push_back({.position = place.point<Axes>(),
                                   .id = id,
                                   .species = chosen ? species : random.below(world.settings.species)});
    }
}

template <std::size_t Axes> void renumber(Particles<Axes>& particles) {
    for (std::uint32_t id = 0; Particle<Axes> & particle : particles) {
        particle.id = id++;
    }
}

template <std::size_t Axes> void eraseParticles(const HandledWorld<Axes>& world, const Event& event) {
    const Particles<Axes> erased = takenBy(event, world.particles, world.settings);
    if (erased.empty()) {
        return;
    }
    const Particles<Axes> all = sortedById(world.particles);
    world.particles.clear();
    std::set_difference(all.begin(), all.end(), erased.begin(), erased.end(), std::back_inserter(world.particles),
                        [](const Particle<Axes>& a, const Particle<Axes>& b) { return a.id < b.id; });
    renumber(world.particles);
}

/// Puts erased particles back, with the ids that they had.
template <std::size_t Axes> void restoreParticles(const HandledWorld<Axes>& world, const Event& event) {
    const auto erased = listIn<Particle<Axes>>(event, "particles");
    requireSoundState(erased.size() + world.particles.size() <= maxCount);
    const Particles<Axes> kept = sortedById(world.particles);
    Particles<Axes> all;
    auto next = kept.begin();
    for (const Particle<Axes>& particle : erased) {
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

template <std::size_t Axes>
Event hand_events::inverseOf(const Event& event, const Particles<Axes>& particles, const Settings& settings) {
    if (event.action == addAction || event.action == readdAction) {
        const std::size_t count = event.action == addAction ? numberToAdd(event, particles.size())
                                                            : listIn<Particle<Axes>>(event, "particles").size();
        return {.action = unaddAction.toString(), .values = {{"count", static_cast<int>(count)}}};
    }
    if (event.action == uneraseAction) {
        std::vector<std::uint32_t> ids;
        for (const Particle<Axes>& particle : listIn<Particle<Axes>>(event, "particles")) {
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

template <std::size_t Axes> void HandledWorld<Axes>::act(const Event& event) const {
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
        std::erase_if(particles, [kept](const Particle<Axes>& particle) { return particle.id >= kept; });
    } else if (event.action == uneraseAction || event.action == readdAction) {
        restoreParticles(*this, event);
    } else {
        throw unknownAction(event);
    }
}

template <std::size_t Axes> void HandledWorld<Axes>::push() const {
    if (hand.strength == 0) {
        return;
    }
    const HandAxis axis(hand.reach, settings);
    for (Particle<Axes>& particle : particles) {
        const Place toHand = axis.wayFrom(Place::of(particle.position));
        const double distance = toHand.length();
        if (distance > 0 && distance <= hand.reach.radius) {
            // A pull fades towards the middle and a push towards the rim, so that neither makes particles shiver.
            const double share = distance / hand.reach.radius;
            const Place gain = toHand * (hand.strength * (hand.strength > 0 ? share : 1 - share) / distance);
            std::ranges::transform(particle.velocity, gain.point<Axes>(), particle.velocity.begin(), std::plus());
        }
    }
}

void packHand(QByteArray& bytes, const Hand& hand, std::size_t axes) {
    pack(bytes, Point<4>{hand.reach.x, hand.reach.y, hand.reach.radius, hand.strength});
    if (axes == 3) {
        pack(bytes, hand.reach.sight.value_or(Sight()));
    }
}

Hand unpackHand(Unpacker& bytes, std::size_t axes) {
    const auto [x, y, radius, strength] = bytes.take<Point<4>>();
    const Sight sight = axes == 3 ? bytes.take<Sight>() : Sight();
    requireSoundState(std::abs(x) <= farthestSight && std::abs(y) <= farthestSight && radius >= 0 &&
                      radius <= longestLength && std::abs(strength) <= strongestHand && isSound(sight));
    return {{x, y, radius, sight}, strength};
}

template struct HandledWorld<2>;
template Event hand_events::inverseOf(const Event&, const Particles<2>&, const Settings&);
template struct HandledWorld<3>;
template Event hand_events::inverseOf(const Event&, const Particles<3>&, const Settings&);

} // namespace lifebench::particles
