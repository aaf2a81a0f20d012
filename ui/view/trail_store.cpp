#include "ui/view/trail_store.h"

#include "core/run/job.h"

namespace lifebench {

void TrailStore::keep(Trail trail) {
    if (!trail.frames.empty()) {
        m_trails.push_front(std::move(trail));
        m_trails.resize(std::min<std::size_t>(m_trails.size(), 2));
    }
}

Trail::Frames TrailStore::take(const Course& course, Step step) {
    // Names and looks make no difference to where anything was.
    const auto found = std::ranges::find_if(m_trails, [&](const Trail& trail) {
        return trail.step == step && trail.course.start.seed == course.start.seed &&
               trail.course.start.parameters == course.start.parameters && trail.course.events == course.events;
    });
    if (found == m_trails.end()) {
        return {};
    }
    Trail::Frames frames = std::move(found->frames);
    m_trails.erase(found);
    return frames;
}

std::optional<Run> replayWithTrail(Trail& trail, const TrailStore::Depth& depth, const Parameters& view, Job& job) {
    constexpr Step longestTrail = 255; // Each frame takes at least one level of light away.
    const auto report = [&](Step step) { job.report(step, trail.step); };
    Playback playback(trail.course);
    std::size_t wanted = longestTrail;
    for (Step step = depth ? std::max<Step>(0, trail.step - longestTrail) : trail.step; step < trail.step; ++step) {
        if (!playback.advanceTo(step, job.interrupt(), report)) {
            return std::nullopt;
        }
        if (std::cmp_less_equal(trail.step - step, wanted)) {
            std::unique_ptr<Frame> frame = playback.run().simulation().frame();
            frame->step = step;
            Preset shown = playback.run().current();
            shown.view = view;
            wanted = depth(*frame, shown);
            trail.frames.push_back(std::move(frame));
        }
        std::erase_if(trail.frames,
                      [&](const auto& frame) { return std::cmp_greater(trail.step - frame->step, wanted); });
    }
    return playback.advanceTo(trail.step, job.interrupt(), report) ? std::optional(std::move(playback.run()))
                                                                   : std::nullopt;
}

} // namespace lifebench
