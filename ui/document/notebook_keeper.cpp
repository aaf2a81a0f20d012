#include "ui/document/notebook_keeper.h"

#include "ui/document/model_ui.h"
#include "ui/document/session.h"

#include <QBuffer>

namespace lifebench {
namespace {

constexpr int leastDrawingPause = 200;

QByteArray thumbnailFile(const ModelUi& ui, const Frame& frame, const Preset& preset) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    ui.picture(frame, preset, NotebookKeeper::pictureSize).save(&file, "PNG");
    return file.data();
}

} // namespace

class NotebookKeeper::NoteEdit : public QUndoCommand {
public:
    NoteEdit(NotebookKeeper& keeper, std::size_t entry, QString note, Gesture gesture)
        : QUndoCommand(NotebookKeeper::tr("Edit a note")), m_keeper(keeper), m_entry(entry), m_other(std::move(note)),
          m_gesture(gesture) {}

    void undo() override { redo(); }

    void redo() override {
        m_keeper.m_writer.setNote(m_entry, std::exchange(m_other, m_keeper.notebook().entries[m_entry].note));
        ++m_keeper.m_noteRevision;
        Q_EMIT m_keeper.changed(m_entry);
        Q_EMIT m_keeper.notesChanged();
    }

    [[nodiscard]] int id() const override { return m_gesture == Gesture::None ? -1 : 2; }

    bool mergeWith(const QUndoCommand* next) override {
        const auto* edit = static_cast<const NoteEdit*>(next);
        return edit->m_gesture == m_gesture && edit->m_entry == m_entry;
    }

private:
    NotebookKeeper& m_keeper;
    std::size_t m_entry;
    QString m_other;
    Gesture m_gesture;
};

NotebookKeeper::NotebookKeeper(Session& session)
    : m_session(session), m_drawSoon(leastDrawingPause, [this] { draw(); }) {}

const Preset& NotebookKeeper::world() const {
    return m_session.document().preset();
}

NotebookKeeper::Book NotebookKeeper::exchange(Book book) {
    Book left{std::exchange(m_writer, std::move(book.writer)), hasUnsavedNotes()};
    ++m_serial;
    m_savedRevision = m_noteRevision;
    m_noteRevision += book.hasUnsavedNotes ? 1 : 0;
    m_entriesSeen = notebook().entries.size();
    m_latest = {};
    m_wanted.clear();
    m_drawing.cancel();
    Q_EMIT changed(0);
    return left;
}

bool NotebookKeeper::mark(NotebookEntry::Kind kind) {
    if (m_writer.isBetweenRuns() || !m_latest.frame) {
        return false;
    }
    const std::vector<Event>& events = m_session.events();
    m_writer.mark(kind, std::max(m_latest.frame->step, events.empty() ? 0 : events.back().step));
    follow();
    if (kind == NotebookEntry::Kind::Mark) {
        ++m_noteRevision;
        Q_EMIT notesChanged();
    }
    return true;
}

void NotebookKeeper::markDeparture() {
    if (m_latest.frame && m_latest.frame->step > notebook().lastStepOf(notebook().entries.back())) {
        const Shot last = m_latest; // The document may already hold the next run's settings.
        mark(NotebookEntry::Kind::Departure);
        m_latest = last;
    }
}

void NotebookKeeper::setNote(std::size_t entry, const QString& note, Gesture gesture) {
    if (notebook().entries[entry].note != note) {
        m_session.document().undoStack().push(new NoteEdit(*this, entry, note, gesture));
    }
}

void NotebookKeeper::arrive(Step step, std::size_t eventCount) {
    m_writer.arrive(step, eventCount, m_session.events(), m_session.history());
}

void NotebookKeeper::follow() {
    const std::optional<std::size_t> wasUnsettled = m_writer.unsettled();
    const std::size_t eventsBefore = notebook().courses[notebook().present].events.size();
    m_writer.follow(m_session.events(), m_session.history());
    const std::size_t count = notebook().entries.size();
    const std::size_t firstNew = std::exchange(m_entriesSeen, count);
    const Shot earlier = std::exchange(m_latest, {m_session.frame(), world()});
    for (std::size_t entry = firstNew; entry < count; ++entry) {
        if (earlier.frame) {
            m_wanted[{entry, false}] = earlier;
        }
    }
    const NotebookEntry::Kind lastKind = notebook().entries.back().kind;
    const bool hasAfter = lastKind != NotebookEntry::Kind::Mark && lastKind != NotebookEntry::Kind::Departure;
    if (hasAfter && (wasUnsettled || firstNew < count || eventsBefore < m_session.events().size())) {
        m_wanted[{count - 1, true}] = m_latest;
    } else if (firstNew == count) {
        return;
    }
    m_drawSoon.request();
    Q_EMIT changed(std::min(wasUnsettled.value_or(firstNew), count - 1));
}

void NotebookKeeper::draw() {
    if (m_wanted.empty()) {
        return;
    }
    if (m_drawing.isBusy()) {
        m_drawSoon.request();
        return;
    }
    m_drawingTime.start();
    const auto work = [&ui = m_session.ui(), shots = std::exchange(m_wanted, {})](Job& /*job*/) {
        Pictures pictures;
        for (const auto& [place, shot] : shots) {
            pictures[place] = thumbnailFile(ui, *shot.frame, shot.preset);
        }
        return pictures;
    };
    m_drawing.start(work, [this](const Pictures& pictures) { takePictures(pictures); });
}

void NotebookKeeper::takePictures(const Pictures& pictures) {
    // However large the world, thumbnails take a small share of a core.
    constexpr qint64 pausePerWork = 10;
    constexpr qint64 longestPause = 10'000;
    m_drawSoon.setDelay(
        static_cast<int>(std::clamp<qint64>(pausePerWork * m_drawingTime.elapsed(), leastDrawingPause, longestPause)));
    for (const auto& [place, picture] : pictures) {
        m_writer.setPicture(place.first, place.second ? &NotebookEntry::after : &NotebookEntry::before, picture);
    }
    Q_EMIT changed(pictures.begin()->first.first);
}

} // namespace lifebench
