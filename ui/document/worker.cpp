#include "ui/document/worker.h"

#include "core/run/twin.h"
#include "ui/widgets/tasks/task.h"

#include <algorithm>
#include <utility>

#include <QCoreApplication>

namespace lifebench {
namespace {

using namespace std::chrono_literals;

/// How long a step may keep a command waiting before it is abandoned.
constexpr auto patience = 100ms;

Interrupt::Clock::duration periodAt(double stepsPerSecond) {
    return std::chrono::duration_cast<Interrupt::Clock::duration>(stepsPerSecond > 0 ? 1.0s / stepsPerSecond : 0.0s);
}

} // namespace

Worker::Worker(std::function<void()> onNews) : m_onNews(std::move(onNews)), m_thread([this] { loop(); }) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(m_mutex);
        m_quitting = true;
        m_interrupt.request();
        interruptChange();
    }
    m_wake.notify_one();
    m_thread.join();
}

std::uint64_t Worker::start(MakeRun makeRun, std::function<void(MakeRun)> keep) {
    const std::scoped_lock lock(m_mutex);
    m_stepsOwed = 0;
    enqueue({.makeRun = std::move(makeRun), .keep = std::move(keep), .runNumber = ++m_lastRunNumber});
    return m_lastRunNumber;
}

void Worker::post(std::function<void(Run&)> command, Answer answer) {
    const std::scoped_lock lock(m_mutex);
    enqueue({.apply = std::move(command), .answer = std::move(answer)});
}

void Worker::postPatiently(std::function<void(Run&)> command, Answer answer) {
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back({.apply = std::move(command), .answer = std::move(answer), .isPatient = true});
    m_wake.notify_one();
}

void Worker::withTwin(std::function<void(const Run&, std::unique_ptr<Twin>&)> command) {
    post([this, command = std::move(command)](const Run& run) { command(run, m_twin); });
}

void Worker::change(Settings settings) {
    const std::scoped_lock lock(m_mutex);
    enqueue({.settings = std::move(settings)});
}

void Worker::hold(Settings settings) {
    const std::scoped_lock lock(m_mutex);
    settings.continues = settings.continues && (!m_held || m_held->continues);
    m_held = std::move(settings);
    interruptChange();
}

void Worker::release() {
    const std::scoped_lock lock(m_mutex);
    enqueueHeld();
}

std::optional<double> Worker::changeProgress() const {
    const std::scoped_lock lock(m_mutex);
    if (m_changing) {
        return m_changeInterrupt.progress();
    }
    const auto changes = [](const Command& command) { return command.settings.has_value(); };
    return m_held || std::ranges::any_of(m_commands, changes) ? std::optional(0.0) : std::nullopt;
}

void Worker::enqueue(Command command) {
    enqueueHeld();
    m_commands.push_back(std::move(command));
    m_interrupt.request(patience);
    interruptChange();
    m_wake.notify_one();
}

void Worker::enqueueHeld() {
    if (m_held) {
        m_commands.push_back({.settings = std::exchange(m_held, {})});
        m_interrupt.request(patience);
        m_wake.notify_one();
    }
}

/// Any other command, such as a save, must find the run as the user has set it.
bool Worker::isChangeSuperseded() const {
    const auto next = std::ranges::find(m_commands, false, &Command::isPatient);
    return next == m_commands.end() ? m_held || m_quitting : next->settings || next->makeRun;
}

void Worker::interruptChange() {
    if (m_changing && isChangeSuperseded()) {
        m_changeInterrupt.request(patience);
    }
}

void Worker::makeChange(Settings settings) {
    std::unique_lock lock(m_mutex);
    const bool skips = m_abandoned && isChangeSuperseded();
    m_changing = true;
    m_changeInterrupt.clear();
    interruptChange();
    lock.unlock();
    if (const std::optional<Settings> earlier = std::exchange(m_abandoned, {})) {
        settings.continues = settings.continues && earlier->continues;
    }
    carryOut({.apply = [&](Run& run) {
        if (skips || !run.setParameters(settings.parameters, settings.continues, settings.over, m_changeInterrupt)) {
            m_abandoned = settings;
        }
    }});
    lock.lock();
    m_changing = false;
}

void Worker::setRunning(bool running) {
    const std::scoped_lock lock(m_mutex);
    if (!running && (m_running || m_stepsOwed > 0)) {
        m_interrupt.request(patience);
    }
    m_running = running;
    m_stepsOwed = 0;
    m_wake.notify_one();
}

void Worker::addSteps(Step count, double stepsPerSecond) {
    const std::scoped_lock lock(m_mutex);
    enqueueHeld();
    m_stepsOwed += count;
    m_owedPeriod = periodAt(stepsPerSecond);
    m_nextStepAt = std::min(m_nextStepAt, Clock::now());
    m_wake.notify_one();
}

void Worker::setPace(double stepsPerSecond) {
    const std::scoped_lock lock(m_mutex);
    m_stepPeriod = periodAt(stepsPerSecond);
    m_nextStepAt = std::min(m_nextStepAt, Clock::now() + m_stepPeriod);
    m_wake.notify_one();
}

Worker::News Worker::take() {
    const std::scoped_lock lock(m_mutex);
    m_announced = false;
    m_news.owesSteps = m_stepsOwed > 0;
    News next;
    next.runNumber = m_news.runNumber;
    next.firstStep = m_news.firstStep;
    next.firstEvents = m_news.firstEvents;
    return std::exchange(m_news, std::move(next));
}

bool Worker::isIdle() const {
    const std::scoped_lock lock(m_mutex);
    return m_sleeping && m_commands.empty() && !m_held && !m_announced;
}

void Worker::loop() {
    std::unique_lock lock(m_mutex);
    const auto unlocked = [&](const auto& work) {
        lock.unlock();
        if (const QString error = errorOf(work); !error.isEmpty()) {
            fail(error);
        }
        lock.lock();
    };
    while (!m_quitting || !m_commands.empty()) {
        m_interrupt.clear();
        const bool owed = m_stepsOwed > 0;
        if (!m_commands.empty()) {
            const Command command = std::move(m_commands.front());
            m_commands.pop_front();
            unlocked([&] { obey(command); });
        } else if (!m_whyUnmade.isEmpty() && (owed || m_running)) {
            unlocked([&] { fail(m_whyUnmade); });
        } else if (m_run && m_twin && !m_twin->hasCaughtUpWith(*m_run)) {
            unlocked([&] { letTwinFollow(); });
        } else if (m_run && (owed || m_running) && Clock::now() >= m_nextStepAt) {
            // After a delay it catches up by a few steps at most.
            const Clock::duration period = owed ? m_owedPeriod : m_stepPeriod;
            m_nextStepAt = std::max(m_nextStepAt, Clock::now() - 2 * period) + period;
            unlocked([&] { takeStep(owed); });
        } else if (m_frameIsStale) {
            unlocked([&] { publish(true, true); });
        } else if (m_run && (owed || m_running)) {
            m_wake.wait_until(lock, m_nextStepAt);
        } else {
            m_sleeping = true;
            m_wake.wait(lock);
            m_sleeping = false;
        }
    }
}

void Worker::obey(const Command& command) {
    if (command.settings) {
        makeChange(*command.settings);
    } else if (command.makeRun) {
        replaceRun(command);
    } else {
        carryOut(command);
    }
}

void Worker::carryOut(const Command& command) {
    const QString error = m_run ? errorOf([&] { command.apply(*m_run); }) : m_whyUnmade;
    if (command.answer) {
        command.answer(error);
    } else if (!error.isEmpty()) {
        fail(error);
    }
    if (m_run && m_run->step() == 0) {
        m_rowsSent.reset(); // An event at the start retakes the first sample.
    }
    publish(false, true);
}

Worker::MakeRun Worker::remakerOf(const Run& run) {
    if (run.step() == 0 && run.events().empty()) {
        return [preset = run.current()] { return Run(preset); };
    }
    // An undo history may keep many runs, so their states wait on disk. The small ones share a file, as few can be
    // open.
    constexpr qsizetype largestShared = qsizetype{1} << 22U;
    RunRecord record = run.record();
    const bool shares = record.state.size() <= largestShared;
    const Spilled state(std::exchange(record.state, {}), shares && m_lastShared ? &*m_lastShared : nullptr);
    if (shares) {
        m_lastShared = state;
    }
    return [record = std::move(record), state] {
        RunRecord whole = record;
        whole.state = state.read();
        return Run(std::move(whole));
    };
}

void Worker::replaceRun(const Command& command) {
    if (command.keep) {
        command.keep([make = m_run ? remakerOf(*m_run) : m_unmade, lacking = m_abandoned] {
            Run run = make();
            if (lacking) {
                run.setParameters(lacking->parameters, lacking->continues, lacking->over);
            }
            return run;
        });
    }
    m_abandoned.reset();
    m_twin.reset();
    m_run.reset();
    m_unmade = command.makeRun;
    m_whyUnmade.clear();
    m_frameIsStale = false;
    m_runNumber = command.runNumber;
    m_eventsSent = 0;
    m_rowsSent.reset();
    {
        const std::scoped_lock lock(m_mutex);
        if (m_commands.empty() ? m_quitting : m_commands.front().makeRun != nullptr) {
            return; // Nothing has asked about this run, and nothing will.
        }
    }
    if (const QString error = errorOf([&] { m_run.emplace(m_unmade()); }); !m_run) {
        m_whyUnmade = QCoreApplication::translate("lifebench::Worker", "It could not be started: %1").arg(error);
        fail(m_whyUnmade);
        return;
    }
    m_unmade = {};
    publish(true, true);
}

void Worker::takeStep(bool owed) {
    if (!m_run || !m_run->advance(m_interrupt)) {
        return;
    }
    letTwinFollow();
    std::unique_lock lock(m_mutex);
    // A run that was asked for meanwhile has its own debts.
    m_stepsOwed -= owed && m_stepsOwed > 0 && m_runNumber == m_lastRunNumber ? 1 : 0;
    const bool lastFrameWasTaken = m_news.frame == nullptr;
    lock.unlock();
    publish(lastFrameWasTaken, lastFrameWasTaken);
}

void Worker::letTwinFollow() {
    if (!m_run || !m_twin) {
        return;
    }
    m_frameIsStale = true;
    if (const QString error = errorOf([&] { m_twin->follow(*m_run, m_interrupt); }); !error.isEmpty()) {
        m_twin.reset();
        fail(QCoreApplication::translate("lifebench::Worker", "The twin could not follow, and has ended: %1")
                 .arg(error));
    }
}

void Worker::publish(bool withFrame, bool withHistory) {
    m_frameIsStale = m_run && !withFrame;
    if (!m_run) {
        return;
    }
    std::unique_ptr<Frame> frame = withFrame ? m_run->simulation().frame() : nullptr;
    auto twin = withFrame && m_twin ? std::make_shared<const TwinState>(m_twin->state()) : nullptr;
    std::optional<History> history;
    if (withHistory && std::exchange(m_rowsSent, m_run->history().rowCount()) != m_run->history().rowCount()) {
        history = m_run->history();
    }
    const std::vector<Event>& events = m_run->events();

    std::unique_lock lock(m_mutex);
    if (m_news.runNumber != m_runNumber) {
        QString unread = m_news.error;
        m_news = {};
        m_news.error = std::move(unread);
        m_news.runNumber = m_runNumber;
        m_news.firstStep = m_run->step();
        m_news.firstEvents = events.size();
    }
    if (history) {
        m_news.history = std::move(history);
    }
    m_news.events.insert(m_news.events.end(), events.begin() + static_cast<std::ptrdiff_t>(m_eventsSent), events.end());
    m_eventsSent = events.size();
    if (frame) {
        frame->step = m_run->step();
        m_news.frame = std::move(frame);
        m_news.twin = std::move(twin);
    }
    announce(lock);
}

void Worker::fail(const QString& message) {
    std::unique_lock lock(m_mutex);
    m_running = false;
    m_stepsOwed = 0;
    if (!m_news.error.contains(message)) {
        m_news.error += m_news.error.isEmpty() ? message : u'\n' + message;
    }
    announce(lock);
}

void Worker::announce(std::unique_lock<std::mutex>& lock) {
    if (!std::exchange(m_announced, true)) {
        lock.unlock();
        m_onNews();
    }
}

} // namespace lifebench
