#pragma once

#include "core/models/particles/particle.h"
#include "core/models/particles/settings.h"
#include "core/support/random.h"

#include <optional>

namespace lifebench::particles {

/// The circle that a hand tool acts in, in px. On a torus it reaches across the edges.
struct Reach {
    float x = 0;
    float y = 0;
    float radius = 0;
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
Event inverseOf(const Event& event, const std::vector<Particle>& particles, const Settings& settings);

/// As Model::describe.
QString describe(const Event& event);

} // namespace hand_events

/// The part of a world that the hand tools work on. Ids stay 0 .. size - 1, and keep their order.
struct HandledWorld {
    std::vector<Particle>& particles;
    Hand& hand;
    const Settings& settings;
    Seed seed;

    /// Throws InputError, having changed nothing, unless this is a sound event of a hand tool.
    void act(const Event& event) const;

    /// Adds one step's push to the velocities.
    void push() const;
};

/// Whether a saved hand is one that an event could have set.
bool isSound(const Hand& hand);

} // namespace lifebench::particles
