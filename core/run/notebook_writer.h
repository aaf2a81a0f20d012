#pragma once

#include "core/run/run.h"

namespace lifebench {

/// Turns what happens to a world into the entries of its notebook.
class NotebookWriter {
public:
    /// How many samples of the metrics a change is given to take effect.
    static constexpr std::size_t settlingSamples = 10;

    NotebookWriter() = default;

    /// Goes on with the notebook of a saved run, and enters what the run's log has beyond it.
    explicit NotebookWriter(const RunRecord& record);

    [[nodiscard]] const Notebook& notebook() const { return m_notebook; }

    /// Without the courses that no entry needs.
    [[nodiscard]] Notebook toSave() const;

    /// The entry whose `after` is still being taken: the last, if any.
    [[nodiscard]] std::optional<std::size_t> unsettled() const;

    std::size_t addCourse(Course course);

    /// Another run has been asked for. Restarts within one gesture share an entry.
    void switchTo(std::size_t course, bool continuesGesture);

    /// That run is here. It came at `step`, with the first `eventCount` of its events.
    void arrive(Step step, std::size_t eventCount, const std::vector<Event>& events, const History& history);

    /// Enters the events that are new, and brings the last entry's `after` up to date.
    void follow(const std::vector<Event>& events, const History& history);

    /// Makes an entry of the present, with no change in it.
    void mark(NotebookEntry::Kind kind, Step step);

    void setNote(std::size_t entry, const QString& note) { m_notebook.entries[entry].note = note; }
    void setPicture(std::size_t entry, Reading NotebookEntry::*side, const QByteArray& picture) {
        (m_notebook.entries[entry].*side).picture = picture;
    }

    /// Between switchTo and arrive there is no present to mark.
    [[nodiscard]] bool isBetweenRuns() const { return m_switch != Switch::None; }

private:
    enum class Switch : std::uint8_t { None, Plain, WithinGesture };

    [[nodiscard]] Course& course() { return m_notebook.courses[m_notebook.present]; }
    void begin(NotebookEntry::Kind kind, Step step, const Reading& before);
    void enter(const Event& event, const History& history);
    void noteValues();
    void settle(const History& history, std::size_t lastSample);

    Notebook m_notebook;
    Switch m_switch = Switch::None;
    bool m_settling = false;
    Reading m_latest;
    Preset m_settings;       ///< As the last entry leaves them.
    Preset m_settingsBefore; ///< As it found them.
};

} // namespace lifebench
