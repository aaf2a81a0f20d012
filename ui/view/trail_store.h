#pragma once

#include "core/run/run.h"

#include <deque>

namespace lifebench {

class Job;

/// The frames that lead up to one moment of a run, of which its trails are made.
struct Trail {
    using Frames = std::deque<std::shared_ptr<const Frame>>;

    Course course;
    Step step = 0;
    Frames frames{}; ///< Oldest first, without the moment's own.
};

/// Holds trails for runs that may come back. It keeps only the last two, since each can take tens of megabytes.
class TrailStore {
public:
    /// How many frames like this one are worth keeping. It is called on any thread.
    using Depth = std::function<std::size_t(const Frame& frame, const Preset& preset)>;

    /// Null for a model that has no trails.
    [[nodiscard]] const Depth& depth() const { return m_depth; }
    void setDepth(Depth depth) { m_depth = std::move(depth); }

    void keep(Trail trail);
    /// Empty unless that very moment was kept.
    Trail::Frames take(const Course& course, Step step);

private:
    Depth m_depth;
    std::deque<Trail> m_trails;
};

/// Rebuilds the trail's moment, and on the way fills in its frames, for the look `view`. Empty if cancelled.
std::optional<Run> replayWithTrail(Trail& trail, const TrailStore::Depth& depth, const Parameters& view, Job& job);

} // namespace lifebench
