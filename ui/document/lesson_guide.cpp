#include "ui/document/lesson_guide.h"

#include "core/run/lesson_run.h"
#include "ui/document/session.h"
#include "ui/document/twin_keeper.h"

namespace lifebench {

LessonGuide::LessonGuide(Session& session) : m_session(session) {
    connect(&session.document(), &Document::replaced, this, &LessonGuide::begin);
    connect(&session.document(), &Document::edited, this, [this] {
        if (m_session.document().preset().lesson != m_lesson) {
            begin();
        }
    });
    connect(&session, &Session::frameChanged, this, &LessonGuide::watch);
    connect(&session.transport(), &Transport::changed, this, &LessonGuide::changed);
    begin();
}

const LessonStep* LessonGuide::step() const {
    return m_lesson ? &m_lesson->steps[m_index] : nullptr;
}

bool LessonGuide::canDoIt() const {
    if (step() == nullptr || m_awaitsWorker) {
        return false;
    }
    return m_progress == Progress::UnderWay ? !m_session.transport().isBusy()
                                            : m_progress == Progress::NotTaken && step()->hasAction();
}

Observations LessonGuide::observed() const {
    if (!m_session.showsOpenRun()) {
        return {};
    }
    const TwinState* twin = m_session.twins().state();
    return observe(twin != nullptr ? Observed{&m_session.history(), &twin->history, &twin->divergence}
                                   : Observed{&m_session.history()},
                   m_since);
}

void LessonGuide::begin() {
    m_lesson = m_session.document().preset().lesson;
    m_before.clear();
    enter(0);
}

void LessonGuide::enter(std::size_t index) {
    m_before.resize(index + 1, index > 0 ? observed() : Observations());
    m_index = index;
    m_progress = Progress::NotTaken;
    m_outcome.reset();
    m_awaitsWorker = false;
    ++m_serial;
    m_runNumber = m_session.openRun().number();
    m_since = m_session.showsOpenRun() ? m_session.frame()->step : 0;
    Q_EMIT stepChanged();
    Q_EMIT changed();
    watch();
}

void LessonGuide::next() {
    if (m_index + 1 < count()) {
        enter(m_index + 1);
    } else {
        Q_EMIT finished();
    }
}

void LessonGuide::back() {
    if (m_index > 0) {
        enter(m_index - 1);
    }
}

void LessonGuide::startOver() {
    if (m_lesson) {
        m_session.transport().setRunning(false);
        m_session.openRun().restart(tr("Start the lesson over"), atLessonStart(m_session.document().preset()));
        begin();
    }
}

void LessonGuide::setLesson(const QString& text, const SharedLesson& lesson) {
    Preset next = m_session.document().preset();
    next.lesson = lesson;
    m_session.document().edit(text, std::move(next));
}

void LessonGuide::doIt() {
    if (!canDoIt()) {
        return;
    }
    if (m_progress == Progress::UnderWay) {
        runOn();
        return;
    }
    // The first step always begins where its author had it begin.
    const Preset present = m_session.document().preset();
    const Preset before = m_index == 0 ? atLessonStart(present) : present;
    const bool isFresh = before == present && m_session.isUpToDate() && !m_session.transport().isBusy() &&
                         m_session.frame()->step == 0 && m_session.events().empty();
    const StepPlan plan(*step(), before);
    const QString text = tr("Step %L1 of the lesson").arg(m_index + 1);
    m_session.transport().setRunning(false);
    if (plan.restarts) {
        m_session.openRun().restart(text, plan.settings);
    } else {
        if (m_index == 0 && !isFresh) {
            m_session.openRun().restart(tr("Start the lesson over"), before);
        }
        m_session.document().edit(text, plan.settings);
    }
    if (plan.endsTwin) {
        m_session.twins().end();
    }
    if (plan.press) {
        m_session.perform(*plan.press);
    }
    if (plan.twin) {
        m_session.twins().attach(*plan.twin);
    }
    m_progress = Progress::UnderWay;
    m_outcome.reset();
    m_awaitsWorker = true;
    m_runNumber = m_session.openRun().number();
    const auto taken = std::make_shared<Step>(0);
    m_session.withRun([taken](const Run& run) { *taken = run.step(); },
                      [this, taken, serial = m_serial](const QString& error) {
                          if (serial != m_serial) {
                              return;
                          }
                          m_awaitsWorker = false;
                          m_since = *taken;
                          if (error.isEmpty() && m_runNumber == m_session.openRun().number()) {
                              const Step steps = step()->run;
                              m_session.transport().step(steps, paceFor(steps));
                          }
                          watch();
                      });
    Q_EMIT changed();
}

/// The usual pace, unless a class would have to wait for long at that.
double LessonGuide::paceFor(Step steps) const {
    constexpr double longestWait = 12; // In seconds.
    const double usual = m_session.transport().pace();
    return usual > 0 ? std::max(usual, static_cast<double>(steps) / longestWait) : 0;
}

void LessonGuide::runOn() {
    m_session.transport().step(std::max<Step>(0, m_since + step()->run - m_session.frame()->step),
                               paceFor(step()->run));
}

void LessonGuide::watch() {
    if (step() == nullptr || m_awaitsWorker || !m_session.showsOpenRun()) {
        return;
    }
    const Step now = m_session.frame()->step;
    if (std::exchange(m_runNumber, m_session.openRun().number()) != m_session.openRun().number()) {
        // A restart or an undo has ended the run that the step was taken on.
        m_since = now;
        m_progress = Progress::NotTaken;
        m_outcome.reset();
        Q_EMIT changed();
    }
    if (const History& history = m_session.history(); m_before.front().isEmpty() && history.rowCount() > 0) {
        const DataTable outline = history.outline();
        const History start({.columns = outline.columns, .cells = {outline.row(0).begin(), outline.row(0).end()}});
        m_before.front() = observe({&start}, 0);
    }
    if (now < m_since + step()->run || (m_outcome && m_outcome->held)) {
        return;
    }
    const bool isOver = m_progress != Progress::NotTaken;
    m_progress = isOver ? Progress::Taken : m_progress;
    // What holds before anything was done shows nothing.
    if (!step()->expect.isEmpty() && (isOver || now > m_since || !step()->hasAction())) {
        if (StepOutcome outcome = judge(step()->expect, observed(), m_before[m_index]); outcome.held || isOver) {
            m_outcome = std::move(outcome);
        }
    }
    Q_EMIT changed();
}

} // namespace lifebench
