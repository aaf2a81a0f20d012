#pragma once

#include "core/run/run.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace lifebench {

class Twin;
struct TwinState;

/// Owns a run on a thread of its own. Commands apply between steps, and no call here waits for one.
class Worker {
public:
    /// What has happened since the last take().
    struct News {
        std::uint64_t runNumber = 0;
        std::shared_ptr<const Frame> frame;    ///< Only the latest; null if there is none.
        std::shared_ptr<const TwinState> twin; ///< That of the frame's moment, if the run has a twin.
        std::optional<History> history;        ///< All of it, if it has changed.
        Step firstStep = 0;                    ///< Where the run stood when it was made.
        std::size_t firstEvents = 0;
        std::vector<Event> events;
        bool owesSteps = false;
        QString error; ///< Each different one on a line. The worker has paused itself.
    };

    /// `onNews` is called on the worker's thread, once for each take(), so it cannot flood an event loop.
    explicit Worker(std::function<void()> onNews);

    /// Abandons the step or change under way, but carries out the commands that are waiting: one may be a save.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    using MakeRun = std::function<Run()>;

    /// Replaces the run, and returns the number that its news will carry. `keep` is given a way to make the
    /// replaced one again.
    std::uint64_t start(MakeRun makeRun, std::function<void(MakeRun)> keep = {});

    /// Is told, on the worker's thread, why a command failed or found no run; or nothing, if it was carried out.
    using Answer = std::function<void(const QString& error)>;
    /// A slow step is abandoned for it. Without `answer`, a failure becomes news.
    void post(std::function<void(Run&)> command, Answer answer = {});
    /// It waits for the step under way, however slow.
    void postPatiently(std::function<void(Run&)> command, Answer answer);

    /// The same as post(), with the place of the run's twin. Whatever is put there follows the run until that ends.
    void withTwin(std::function<void(const Run&, std::unique_ptr<Twin>&)> command);

    /// The arguments of Run::setParameters.
    struct Settings {
        Parameters parameters;
        bool continues = false;
        Step over = 0;
    };
    /// A change that is slow to make, since all is scored again, is abandoned for the next change or run.
    void change(Settings settings);
    /// The same, but it waits for release(), a step that is asked for, or another command. It replaces one that waits.
    void hold(Settings settings);
    void release();
    /// How far a change has come, from 0 to 1, while one is held or being made.
    [[nodiscard]] std::optional<double> changeProgress() const;

    void setRunning(bool running);

    /// Takes this many more steps, even while paused, and no faster than this unless it is 0.
    void addSteps(Step count, double stepsPerSecond = 0);

    /// 0 is as fast as possible.
    void setPace(double stepsPerSecond);

    News take();
    /// Whether it sleeps with nothing to do, and all its news has been taken.
    [[nodiscard]] bool isIdle() const;

private:
    using Clock = Interrupt::Clock;

    struct Command {
        MakeRun makeRun{};
        std::function<void(MakeRun)> keep{};
        std::function<void(Run&)> apply{};
        Answer answer{};
        std::uint64_t runNumber = 0;
        std::optional<Settings> settings{};
        bool isPatient = false;
    };

    void enqueue(Command command);
    void enqueueHeld();
    [[nodiscard]] bool isChangeSuperseded() const;
    void interruptChange();
    void makeChange(Settings settings);
    void loop();
    void obey(const Command& command);
    void carryOut(const Command& command);
    MakeRun remakerOf(const Run& run);
    void replaceRun(const Command& command);
    void takeStep(bool owed);
    void letTwinFollow();
    void publish(bool withFrame, bool withHistory);
    void fail(const QString& message);
    void announce(std::unique_lock<std::mutex>& lock);

    std::function<void()> m_onNews;
    Interrupt m_interrupt;
    Interrupt m_changeInterrupt;

    mutable std::mutex m_mutex; ///< Guards this group, and is never held during a step or a command.
    std::condition_variable m_wake;
    std::deque<Command> m_commands;
    std::optional<Settings> m_held;
    bool m_changing = false;
    bool m_running = false;
    bool m_quitting = false;
    bool m_announced = false;
    bool m_sleeping = false;
    Step m_stepsOwed = 0;
    std::uint64_t m_lastRunNumber = 0;
    Clock::duration m_stepPeriod{};
    Clock::duration m_owedPeriod{};
    Clock::time_point m_nextStepAt;
    News m_news;

    // The worker's thread alone touches these.
    std::optional<Run> m_run;
    std::unique_ptr<Twin> m_twin;
    MakeRun m_unmade;    ///< Stands for a run that was replaced before it was needed, or could not be made.
    QString m_whyUnmade; ///< Empty unless the run could not be made.
    std::optional<Settings> m_abandoned; ///< What the run still lacks.
    std::optional<Spilled> m_lastShared;
    std::uint64_t m_runNumber = 0;
    std::optional<std::size_t> m_rowsSent;
    std::size_t m_eventsSent = 0;
    bool m_frameIsStale = false;

    std::thread m_thread; ///< Last, so that it starts when the rest is ready.
};

} // namespace lifebench
