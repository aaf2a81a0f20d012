#include "core/run/glide_after.h"

#include "core/run/run.h"

namespace lifebench {

Glide glideAfter(Preset start, const std::vector<Event>& events) {
    Glide glide;
    for (const Event& event : events) {
        const Preset before = std::exchange(start, settingsAfter(start, {event}));
        glide.follow(event, start.model->info().parameters, before.parameters, start.parameters);
    }
    return glide;
}

} // namespace lifebench
