#pragma once

#include "core/run/preset.h"

#include <QMap>

namespace lifebench {

/// The way that one run took: all that is needed to rebuild any moment of it.
struct Course {
    Preset start;
    std::vector<Event> events;

    bool operator==(const Course&) const = default;
};

/// How the world stood at one sample of its metrics.
struct Reading {
    Step step = 0;
    QMap<QString, double> metrics; ///< Empty if there is no reading.
    QByteArray picture;            ///< A PNG file, or empty.

    bool operator==(const Reading&) const = default;
};

struct NotebookEntry {
    enum class Kind : std::uint8_t {
        Start,     ///< A run began from its seed.
        Change,    ///< One edit or one use of a tool, however many events it took.
        Mark,      ///< The user marked the moment.
        Departure, ///< The moment that the user left, to return to another.
        Return     ///< An earlier run was taken up again.
    };

    Kind kind = Kind::Start;
    std::size_t course = 0;
    Step step = 0;
    std::size_t firstEvent = 0; ///< Its own events in that course.
    std::size_t endEvent = 0;
    QJsonObject oldValues{}; ///< Of the parameters, cells and seed that differ from the entry before.
    QJsonObject newValues{};
    Reading before{};
    Reading after{};
    QString note{};

    bool operator==(const NotebookEntry&) const = default;
};

/// What was done to a world, in order. It outlasts restarts and returns, so it keeps the course of each run.
struct Notebook {
    std::vector<Course> courses;
    std::size_t present = 0; ///< The course of the run that carries the notebook, whose own log may be ahead of it.
    std::vector<NotebookEntry> entries;

    /// The step at which the entry's change was complete.
    [[nodiscard]] Step lastStepOf(const NotebookEntry& entry) const {
        return entry.endEvent == 0 ? entry.step
                                   : std::max(entry.step, courses[entry.course].events[entry.endEvent - 1].step);
    }

    /// The entry's course, up to the end of its change.
    [[nodiscard]] Course courseTo(const NotebookEntry& entry) const {
        Course course = courses[entry.course];
        course.events.resize(entry.endEvent);
        return course;
    }

    bool operator==(const Notebook&) const = default;
};

/// Whether the user would call the event a change of its own, and not the rest of a drag or a matter of budgets.
inline bool beginsChange(const Model& model, const Event& event) {
    return !event.continues && event.action != Event::budgetAction &&
           (event.action == Event::setAction || !model.describe(event).isEmpty());
}

} // namespace lifebench
