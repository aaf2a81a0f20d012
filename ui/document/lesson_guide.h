#pragma once

#include "core/run/expectation.h"
#include "core/run/lesson.h"

#include <QObject>

namespace lifebench {

class Session;

/// Where the student is in the lesson of a session's document. It takes a step's action as LessonRun does, and
/// watches for what the step expects, whoever brings that about.
class LessonGuide : public QObject {
    Q_OBJECT
public:
    enum class Progress : std::uint8_t { NotTaken, UnderWay, Taken };

    explicit LessonGuide(Session& session);

    [[nodiscard]] Session& session() const { return m_session; }
    /// Null without a lesson.
    [[nodiscard]] const LessonStep* step() const;
    [[nodiscard]] std::size_t index() const { return m_index; }
    [[nodiscard]] std::size_t count() const { return m_lesson ? m_lesson->steps.size() : 0; }

    /// That of Do It.
    [[nodiscard]] Progress progress() const { return m_progress; }
    [[nodiscard]] bool canDoIt() const;
    /// Set once the expectation has held, or has failed to when Do It was over.
    [[nodiscard]] const std::optional<StepOutcome>& outcome() const { return m_outcome; }

    /// Takes the action, or goes on with one that was paused. Throws InputError, having changed nothing, if the step
    /// does not suit the world as it now is.
    void doIt();
    /// The world stays as it is. From the last step, it asks for the next lesson.
    void next();
    void back();
    void startOver();
    /// Gives the document this lesson, or none, as an undo step.
    void setLesson(const QString& text, const SharedLesson& lesson);

Q_SIGNALS:
    /// Another step is shown, or none.
    void stepChanged();
    /// That, or news of the present step.
    void changed();
    void finished();

private:
    [[nodiscard]] Observations observed() const;
    [[nodiscard]] double paceFor(Step steps) const;
    void begin();
    void enter(std::size_t index);
    void runOn();
    void watch();

    Session& m_session;
    SharedLesson m_lesson;
    std::size_t m_index = 0;
    Progress m_progress = Progress::NotTaken;
    std::optional<StepOutcome> m_outcome;
    Step m_since = 0;
    bool m_awaitsWorker = false;        ///< Until it has said at which step the action was taken.
    std::uint64_t m_serial = 0;         ///< Rises with each step that is entered, so that a late answer is dropped.
    std::uint64_t m_runNumber = 0;      ///< That of the run on which `m_since` is counted.
    std::vector<Observations> m_before; ///< For each step up to the present one, how things stood when it began.
};

} // namespace lifebench
