#pragma once

#include "core/run/run.h"

#include <QImage>

#include <optional>

namespace lifebench {

class Job;

/// What a picture holds.
struct Framing {
    QSize size;
    bool whole = false;       ///< The whole world, whatever the camera shows.
    bool opaque = false;      ///< For a format that cannot leave the background out.
    bool transparent = false; ///< The background is left out, whatever the look says.
};

/// Each call returns the next frame of a film. Null if interrupted.
using Reel = std::function<QImage(const Interrupt&)>;

/// The steps that a film shows. They may lie before the present, after it, or both.
struct Passage {
    Step from = 0;
    Step stepsPerFrame = 1;
};

/// Each call returns the next of a passage's frames. Null if interrupted.
using FrameSource = std::function<std::unique_ptr<Frame>(const Interrupt&)>;

/// What lies before `present` is replayed from its log, with every edit and stroke.
FrameSource framesOf(const RunRecord& present, const Passage& passage);

constexpr int usualFilmRate = 30;

/// A copy of what a model's view shows, from which pictures are drawn on any thread.
class Footage {
public:
    struct Facts {
        QSize shownSize;                    ///< Of the world in the window.
        double pace;                        ///< The steps that a second of film would best hold.
        std::optional<Step> replayLength{}; ///< Set if a film is the replay of a trial, and not a passage of the run.

        [[nodiscard]] Step usualStepsPerFrame() const { return std::max<Step>(1, qRound64(pace / usualFilmRate)); }
    };

    explicit Footage(const Facts& facts) : m_facts(facts) {}
    virtual ~Footage() = default;

    [[nodiscard]] const Facts& facts() const { return m_facts; }

    /// A picture larger than the window is a sharper one: its lines and letters grow by this factor.
    [[nodiscard]] double magnification(QSize size) const;

    /// The moment that was shown. Null if interrupted.
    [[nodiscard]] virtual QImage still(const Framing& framing, Job& job) const = 0;

    /// A film of a passage of the run or the trial. It must not outlive this footage.
    [[nodiscard]] virtual Reel reel(const Framing& framing, const RunRecord& present, const Passage& passage) const = 0;

protected:
    /// An image with the magnification as its pixel ratio. Throws Error if memory is short.
    [[nodiscard]] QImage blankImage(QSize size, QImage::Format format) const;

private:
    Facts m_facts;
};

} // namespace lifebench
