#pragma once

#include "ui/view/scene.h"

#include <algorithm>
#include <utility>

namespace lifebench {

/// One scene's addition to the trails.
struct TrailLayer {
    /// A thread is narrower than the mark that spins it.
    static constexpr float threadWidth = 0.55F;

    const Scene& scene;
    std::span<const Mark> before; ///< Where the threads begin. Empty if that is not known.
    const Lens& lensBefore;

    /// In the widget. A longer move is a leap to another place, and spins no thread.
    [[nodiscard]] double longestThread(const Lens& lens) const {
        return std::min(scene.world.width(), scene.world.height()) * lens.scale / 4;
    }
};

/// Knows what a canvas's trails already hold, and so what it has to add.
class TrailLog {
public:
    /// Calls `wipe()` if the trails must start over, as after `lost`, and `lay(TrailLayer)` for each missing scene.
    void catchUp(const Stage& stage, bool lost, const auto& wipe, const auto& lay) {
        const auto add = [&](const Scene& scene) {
            if (!m_before.empty() && !m_identities.empty()) {
                matchTo(scene);
            }
            const bool continues = m_before.size() == scene.individuals;
            lay(TrailLayer{scene, continues ? m_before : std::span<const Mark>(), m_lensBefore});
            const std::span<const Mark> ends = scene.look.threads ? scene.living() : std::span<const Mark>();
            m_before.assign(ends.begin(), ends.end());
            m_identities = scene.identities;
            m_lensBefore = static_cast<const Lens&>(stage);
        };
        const bool wiped = std::exchange(m_trailSerial, stage.trailSerial) != stage.trailSerial || lost;
        if (wiped) {
            wipe();
            m_before.clear();
            std::ranges::for_each(stage.past, add);
        }
        if (std::exchange(m_sceneSerial, stage.sceneSerial) != stage.sceneSerial || wiped) {
            add(stage.scene);
        }
    }

private:
    /// Lines the earlier marks up with the scene's. A newcomer's thread begins where it is.
    void matchTo(const Scene& scene) {
        std::vector<Mark> matched(scene.living().begin(), scene.living().end());
        auto earlier = m_identities.begin();
        for (std::size_t index = 0; index < scene.identities.size(); ++index) {
            earlier = std::find_if(earlier, m_identities.end(),
                                   [&](std::uint64_t each) { return each >= scene.identities[index]; });
            if (earlier != m_identities.end() && *earlier == scene.identities[index]) {
                matched[index] = m_before[static_cast<std::size_t>(earlier - m_identities.begin())];
            }
        }
        m_before = std::move(matched);
    }

    std::uint64_t m_sceneSerial = 0;
    std::uint64_t m_trailSerial = 0;
    std::vector<Mark> m_before;
    std::vector<std::uint64_t> m_identities;
    Lens m_lensBefore;
};

} // namespace lifebench
