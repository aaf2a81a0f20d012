#include "ui/document/document.h"

namespace lifebench {

/// It trades the document's preset for the one that it holds, and lets the session do the same with a run.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& text, Preset other, Gesture gesture, std::shared_ptr<DisplacedRun> run = {})
        : QUndoCommand(text), m_document(document), m_other(std::move(other)), m_gesture(gesture),
          m_displaced(std::move(run)) {}

    void redo() override { swap(std::exchange(m_isNew, false) ? m_gesture : Gesture::None); }
    void undo() override { swap(Gesture::None); }

    [[nodiscard]] int id() const override { return m_gesture == Gesture::None ? -1 : 1; }

    bool mergeWith(const QUndoCommand* next) override {
        if (static_cast<const Swap*>(next)->m_gesture != m_gesture) {
            return false;
        }
        m_displaced = m_displaced ? m_displaced : static_cast<const Swap*>(next)->m_displaced;
        setObsolete(m_other == m_document.m_preset && !m_displaced);
        return true;
    }

private:
    void swap(Gesture gesture) {
        std::swap(m_document.m_preset, m_other);
        Q_EMIT m_document.edited(m_other, {gesture, m_displaced});
        Q_EMIT m_document.changed();
    }

    Document& m_document;
    Preset m_other;
    Gesture m_gesture;
    std::shared_ptr<DisplacedRun> m_displaced;
    bool m_isNew = true;
};

void Document::edit(const QString& text, Preset next, Gesture gesture) {
    if (next != m_preset) {
        m_undoStack.push(new Swap(*this, text, std::move(next), gesture));
    }
}

void Document::editWithRun(const QString& text, Preset next, std::shared_ptr<DisplacedRun> run) {
    m_undoStack.push(new Swap(*this, text, std::move(next), Gesture::None, std::move(run)));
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
