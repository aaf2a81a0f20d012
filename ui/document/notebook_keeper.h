#pragma once

#include "core/run/notebook_writer.h"
#include "ui/document/document.h"
#include "ui/widgets/tasks/background.h"
#include "ui/widgets/tasks/throttle.h"

#include <QElapsedTimer>
#include <QSize>

#include "ui/view/trail_store.h"
#include <map>

namespace lifebench {

class Session;

/// The notebook of a session: it follows the run, draws the thumbnails in the background, and takes the user's notes.
class NotebookKeeper : public QObject {
    Q_OBJECT
public:
    static constexpr QSize pictureSize{144, 90};

    /// The notebook of one world.
    struct Book {
        NotebookWriter writer;
        bool hasUnsavedNotes = false;
    };

    explicit NotebookKeeper(Session& session);

    [[nodiscard]] const Notebook& notebook() const { return m_writer.notebook(); }
    [[nodiscard]] Notebook toSave() const { return m_writer.toSave(); }

    /// Of the runs that were left, or are being returned to.
    [[nodiscard]] TrailStore& trails() { return m_trails; }
    /// The settings as they stand.
    [[nodiscard]] const Preset& world() const;

    /// Makes an entry of the present. It fails only while the run is being replaced.
    bool mark(NotebookEntry::Kind kind = NotebookEntry::Kind::Mark);

    /// Marks the present before another run takes its place, unless the last entry leads to it already.
    void markDeparture();
    /// An undo step, which the keys of one gesture share.
    void setNote(std::size_t entry, const QString& note, Gesture gesture);

    /// Counts what the user has written and marked.
    [[nodiscard]] quint64 noteRevision() const { return m_noteRevision; }
    void setSavedRevision(quint64 revision) { m_savedRevision = revision; }
    [[nodiscard]] bool hasUnsavedNotes() const { return m_noteRevision != m_savedRevision; }

    /// Changes whenever another document's notebook takes this one's place.
    [[nodiscard]] quint64 serial() const { return m_serial; }

    /// Takes up another world's notebook, and hands back this one's.
    Book exchange(Book book);
    // For the session. NotebookWriter explains them.
    std::size_t addCourse(Course course) { return m_writer.addCourse(std::move(course)); }
    void switchTo(std::size_t course, bool continuesGesture) { m_writer.switchTo(course, continuesGesture); }
    void arrive(Step step, std::size_t eventCount);
    void follow();

Q_SIGNALS:
    /// Entries from `first` on are new or have changed. With 0, there may also be fewer.
    void changed(std::size_t first);
    void notesChanged();

private:
    class NoteEdit;

    struct Shot {
        std::shared_ptr<const Frame> frame;
        Preset preset;
    };

    /// An entry, and whether the picture is the one after its change.
    using Place = std::pair<std::size_t, bool>;
    using Pictures = std::map<Place, QByteArray>;

    void draw();
    void takePictures(const Pictures& pictures);

    Session& m_session;
    NotebookWriter m_writer;
    TrailStore m_trails;
    quint64 m_serial = 0;
    quint64 m_noteRevision = 0;
    quint64 m_savedRevision = 0;
    std::size_t m_entriesSeen = 0;
    Shot m_latest;
    std::map<Place, Shot> m_wanted;
    Throttle m_drawSoon;
    Task m_drawing{shownAs(tr("A picture could not be drawn."))};
    QElapsedTimer m_drawingTime;
};

} // namespace lifebench
