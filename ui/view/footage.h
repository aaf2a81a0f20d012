#pragma once

#include "core/run/run.h"

#include <QImage>

#include <optional>

namespace lifebench {

struct TaskState;

/// What a picture holds.
struct Framing {
    QSize size;
    bool whole = false; ///< The whole world, whatever the camera shows.
};

/// Each call returns the next frame of a film. Null if interrupted.
using Reel = std::function<QImage(const Interrupt&)>;

/// Goes on from `present`, and has `draw` make a film's frame of every so many steps.
Reel reelOfFuture(const RunRecord& present, Step stepsPerFrame, std::function<QImage(const Frame&)> draw);

/// A copy of what a model's view shows, from which pictures are drawn on any thread.
class Footage {
public:
    struct Facts {
        QSize shownSize;                    ///< Of the world in the window.
        double pace;                        ///< The steps that a second of film would best hold.
        std::optional<Step> replayLength{}; ///< Set if a film is a replay, and not the future of the run.
    };

    explicit Footage(const Facts& facts) : m_facts(facts) {}
    virtual ~Footage() = default;

    [[nodiscard]] const Facts& facts() const { return m_facts; }

    /// A picture larger than the window is a sharper one: its lines and letters grow by this factor.
    [[nodiscard]] double magnification(QSize size) const;

    /// The moment that was shown. Null if interrupted.
    [[nodiscard]] virtual QImage still(const Framing& framing, TaskState& task) const = 0;

    /// A film from `present` onwards, or a replay from its start. It must not outlive this footage.
    [[nodiscard]] virtual Reel reel(const Framing& framing, const RunRecord& present, Step stepsPerFrame) const = 0;

protected:
    /// An image with the magnification as its pixel ratio. Throws Error if memory is short.
    [[nodiscard]] QImage blankImage(QSize size, QImage::Format format) const;

private:
    Facts m_facts;
};

} // namespace lifebench
