#pragma once

#include "core/models/creatures/mechanics/terrain.h"
#include "core/parameters/changes.h"

#include <memory>

namespace lifebench::creatures {

/// The shape of the ground, as the parameters give it. It is cheap to copy.
class Ground {
public:
    static constexpr double reach = 1000; ///< Of a point, from the start.
    static constexpr int mostPoints = 5000;

    /// Level.
    Ground() = default;

    /// Throws InputError, naming the point, unless the x of a `terrain` rises.
    explicit Ground(const Parameters& parameters);

    /// Of the first course. Null if it is level.
    [[nodiscard]] const Terrain* terrain() const { return m_shape ? &m_shape->terrain : nullptr; }

    /// Each of those over which a score is the mean, as a ground of its own. There is one, unless `terrains` asks for
    /// more.
    [[nodiscard]] std::vector<Ground> courses() const;

    /// What sets a preset to this ground.
    [[nodiscard]] Changes asChanges() const;

    bool operator==(const Ground& other) const;

private:
    struct Shape {
        Changes settings;
        Terrain terrain;
    };
    using Shapes = std::vector<std::shared_ptr<const Shape>>;

    std::shared_ptr<const Shape> m_shape;
    Shapes m_furtherCourses;
};

/// In the form of the parameter `terrain`.
Table tableOf(const std::vector<Point>& points);

} // namespace lifebench::creatures
