#include "ui/shell/document.h"

namespace lifebench {

Gesture newGesture() {
    static quint64 last = 0;
    return static_cast<Gesture>(++last);
}

/// The only undo command: it trades the document's preset for the one that it holds.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& text, Preset other, Gesture gesture)
        : QUndoCommand(text), m_document(document), m_other(std::move(other)), m_gesture(gesture) {}

    void redo() override { swap(false); }
    void undo() override { swap(true); }

    [[nodiscard]] int id() const override { return m_gesture == Gesture::None ? -1 : 1; }

    bool mergeWith(const QUndoCommand* next) override {
        if (static_cast<const Swap*>(next)->m_gesture != m_gesture) {
            return false;
        }
        setObsolete(m_other == m_document.m_preset);
        return true;
    }

private:
    void swap(bool undoing) {
        std::swap(m_document.m_preset, m_other);
        Q_EMIT m_document.edited(m_other, undoing);
        Q_EMIT m_document.changed();
    }

    Document& m_document;
    Preset m_other;
    Gesture m_gesture;
};

void Document::edit(const QString& text, Preset next, Gesture gesture) {
    if (next != m_preset) {
        m_undoStack.push(new Swap(*this, text, std::move(next), gesture));
    }
}

void Document::change(const QString& text, const Changes& changes, Gesture gesture) {
    Preset next = m_preset;
    next.change(changes);
    edit(text, std::move(next), gesture);
}

void Document::changeView(const QString& text, const Change& change, Gesture gesture) {
    model().info().view.at(change.key).check(change.value);
    Preset next = m_preset;
    next.view.set(change.key, change.value);
    edit(text, std::move(next), gesture);
}

void Document::replace(Preset preset) {
    m_preset = std::move(preset);
    m_undoStack.clear();
    Q_EMIT replaced();
    Q_EMIT changed();
}

} // namespace lifebench
