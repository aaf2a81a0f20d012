#pragma once

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"
#include "core/support/packed.h"
#include "core/support/random.h"

#include <optional>

namespace lifebench::particles {

/// The rest of a line of sight through a box.
struct Sight {
    float z = 0;
    Point<3> direction{0, 0, 1};
};

/// The circle that a hand tool acts in, in px. On a torus it reaches across the edges. In a box it is drawn out along
/// a line through x, y and z, and ends at the walls.
struct Reach {
    float x = 0;
    float y = 0;
    float radius = 0;
    std::optional<Sight> sight{}; ///< Without one, the line runs along z.
};

/// A hand that stays in the world, and pushes at every step until it is released.
struct Hand {
    Reach reach;
    float strength = 0; ///< The most velocity that it adds in a step. Positive attracts, and 0 is no hand.
};

/// The events that the hand tools log. `continues` marks all but the first of one drag.
namespace hand_events {

Event hold(const Hand& hand, bool continues);
Event release();
Event add(const Reach& reach, int count, std::optional<int> species, bool continues);
Event erase(const Reach& reach, bool continues);

/// What takes back an `add`, an `erase` or such an inverse that is about to be done to these particles.
template <std::size_t Axes>
Event inverseOf(const Event& event, const Particles<Axes>& particles, const Settings& settings);

/// As Model::describe.
QString describe(const Event& event);

} // namespace hand_events

/// The part of a world that the hand tools work on. Ids stay 0 .. size - 1, and keep their order.
template <std::size_t Axes> struct HandledWorld {
    Particles<Axes>& particles;
    Hand& hand;
    const Settings& settings;
    Seed seed;

    /// Throws InputError, having changed nothing, unless this is a sound event of a hand tool.
    void act(const Event& event) const;

    /// Adds one step's push to the velocities.
    void push() const;
};

void packHand(QByteArray& bytes, const Hand& hand, std::size_t axes);
/// Throws InputError unless it is a hand that an event could have set.
Hand unpackHand(Unpacker& bytes, std::size_t axes);

} // namespace lifebench::particles
