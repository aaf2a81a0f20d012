#include "core/run/notebook_writer.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace lifebench {
namespace {

using EntryKind = NotebookEntry::Kind;

Reading readingOf(const History& history, std::size_t index) {
    if (index >= history.rowCount()) {
        return {};
    }
    const std::vector<double> sample = history.sample(index);
    Reading reading{.step = static_cast<Step>(sample.front()), .metrics = {}, .picture = {}};
    for (qsizetype column = 1; column < history.columns.size(); ++column) {
        if (const double value = sample[static_cast<std::size_t>(column)]; std::isfinite(value)) {
            reading.metrics[history.columns[column]] = value;
        }
    }
    return reading;
}

std::size_t sampleAt(const History& history, Step step) {
    return history.indexAt(static_cast<double>(step));
}

} // namespace

NotebookWriter::NotebookWriter(const RunRecord& record) : m_notebook(record.notebook) {
    if (m_notebook.entries.empty()) {
        m_notebook = {};
        switchTo(addCourse({record.start, {}}), false);
        arrive(0, 0, record.events, record.history);
    } else {
        std::size_t entered = 0;
        for (const NotebookEntry& entry : m_notebook.entries) {
            entered = entry.course == m_notebook.present ? std::max(entered, entry.endEvent) : entered;
        }
        course() = {record.start, record.events};
        course().events.resize(entered);
        m_settings = settingsAfter(course().start, course().events);
    }
    follow(record.events, record.history);
    m_settling = false; // Its picture would show a later moment than its metrics.
}

Notebook NotebookWriter::toSave() const {
    Notebook slim{.courses = {}, .present = 0, .entries = m_notebook.entries};
    std::map<std::size_t, std::size_t> numbers;
    const auto renumbered = [&](std::size_t number) {
        const auto [place, isNew] = numbers.emplace(number, slim.courses.size());
        if (isNew) {
            slim.courses.push_back(m_notebook.courses[number]);
        }
        return place->second;
    };
    for (NotebookEntry& entry : slim.entries) {
        entry.course = renumbered(entry.course);
    }
    slim.present = renumbered(m_notebook.present);
    return slim;
}

std::optional<std::size_t> NotebookWriter::unsettled() const {
    return m_settling ? std::optional(m_notebook.entries.size() - 1) : std::nullopt;
}

std::size_t NotebookWriter::addCourse(Course course) {
    m_notebook.courses.push_back(std::move(course));
    return m_notebook.courses.size() - 1;
}

void NotebookWriter::switchTo(std::size_t course, bool continuesGesture) {
    m_notebook.present = course;
    m_switch = continuesGesture && m_switch != Switch::Plain ? Switch::WithinGesture : Switch::Plain;
    m_settling = false;
}

void NotebookWriter::arrive(Step step, std::size_t eventCount, const std::vector<Event>& events,
                            const History& history) {
    const Switch how = std::exchange(m_switch, Switch::None);
    if (how == Switch::None) {
        return;
    }
    course().events.assign(events.begin(), events.begin() + static_cast<std::ptrdiff_t>(eventCount));
    const EntryKind kind = step == 0 && eventCount == 0 ? EntryKind::Start : EntryKind::Return;
    std::vector<NotebookEntry>& entries = m_notebook.entries;
    if (how == Switch::WithinGesture && !entries.empty() && entries.back().kind == EntryKind::Start) {
        entries.back().course = m_notebook.present;
        m_settling = true;
    } else {
        begin(kind, step, m_latest);
    }
    m_settings = settingsAfter(course().start, course().events);
    noteValues();
    m_latest = readingOf(history, sampleAt(history, step));
}

void NotebookWriter::follow(const std::vector<Event>& events, const History& history) {
    while (course().events.size() < events.size()) {
        enter(events[course().events.size()], history);
    }
    if (history.rowCount() > 0) {
        settle(history, history.rowCount() - 1);
        m_latest = readingOf(history, history.rowCount() - 1);
    }
}

void NotebookWriter::mark(NotebookEntry::Kind kind, Step step) {
    begin(kind, step, m_latest);
    m_settling = false;
}

void NotebookWriter::begin(NotebookEntry::Kind kind, Step step, const Reading& before) {
    const std::size_t events = course().events.size();
    m_notebook.entries.push_back({.kind = kind,
                                  .course = m_notebook.present,
                                  .step = step,
                                  .firstEvent = events,
                                  .endEvent = events,
                                  .before = before});
    m_settingsBefore = m_settings;
    m_settling = true;
}

void NotebookWriter::enter(const Event& event, const History& history) {
    const bool sets = event.action == Event::setAction;
    const NotebookEntry& last = m_notebook.entries.back();
    // A change that was read from a file, or has had a mark set after it, is closed.
    const bool isOpen =
        last.kind == EntryKind::Change && last.course == m_notebook.present && m_settingsBefore.model != nullptr;
    const bool begins = beginsChange(*course().start.model, event) || (sets && !isOpen);
    if (begins) {
        const std::size_t sample = sampleAt(history, event.step);
        settle(history, sample);
        // An event at the start has already replaced the first sample.
        begin(EntryKind::Change, event.step,
              event.step == 0 && m_latest.step == 0 ? m_latest : readingOf(history, sample));
    }
    course().events.push_back(event);
    if (begins || (isOpen && event.action != Event::budgetAction)) {
        m_notebook.entries.back().endEvent = course().events.size();
        m_settling = true;
    }
    if (sets) {
        m_settings.change(changesFromJson(m_settings.model->info().parameters, event.values));
        noteValues();
    }
}

void NotebookWriter::noteValues() {
    if (m_settingsBefore.model == nullptr) {
        return;
    }
    const auto difference = [](const Preset& from, const Preset& to) {
        QJsonObject values = changesToJson(changesBetween(to.model->info().parameters, from.parameters, to.parameters));
        if (from.seed != to.seed) {
            values["seed"] = static_cast<qint64>(to.seed);
        }
        return values;
    };
    m_notebook.entries.back().oldValues = difference(m_settings, m_settingsBefore);
    m_notebook.entries.back().newValues = difference(m_settingsBefore, m_settings);
}

void NotebookWriter::settle(const History& history, std::size_t lastSample) {
    if (!m_settling) {
        return;
    }
    NotebookEntry& entry = m_notebook.entries.back();
    const Step changed = m_notebook.lastStepOf(entry);
    const std::size_t atChange = sampleAt(history, changed);
    const std::size_t sample = std::min(atChange + settlingSamples, lastSample);
    // A sample from before the change says nothing about it.
    if (sample > atChange || changed == 0 || entry.kind != EntryKind::Change) {
        Reading after = readingOf(history, sample);
        after.picture = entry.after.picture;
        entry.after = after;
    }
    m_settling = sample < atChange + settlingSamples;
}

} // namespace lifebench
