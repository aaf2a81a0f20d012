#include "ui/document/document.h"

#include "core/formats/own/labels.h"

namespace lifebench {

namespace {

/// A lesson is there to change its world, so it keeps its name.
QString nameAfterEdit(const Preset& next, const Preset& before) {
    return next.lesson ? next.name : relabelled(next, before).name;
}

} // namespace

/// It trades the document's preset for the one that it holds, and lets the session do the same with a run.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& text, Preset other, Gesture gesture, std::shared_ptr<DisplacedRun> run = {})
        : QUndoCommand(text), m_document(document), m_other(std::move(other)), m_gesture(gesture),
          m_displaced(std::move(run)) {}

    /// Makes it a change of worlds, each of which has its own saved preset.
    void bringSaved(std::optional<Preset> saved) {
        m_replaces = true;
        m_otherSaved = std::move(saved);
    }
    [[nodiscard]] const DisplacedRun* displaced() const { return m_displaced.get(); }

    void redo() override { swap(std::exchange(m_isNew, false) ? m_gesture : Gesture::None, false); }
    void undo() override { swap(Gesture::None, true); }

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
    void swap(Gesture gesture, bool isUndo) {
        const bool wasModified = m_document.isModified();
        std::swap(m_document.m_preset, m_other);
        if (m_replaces) {
            std::swap(m_document.m_saved, m_otherSaved);
        }
        Q_EMIT m_document.swapped(m_other, {gesture, isUndo, wasModified, m_displaced});
        if (m_replaces) {
            Q_EMIT m_document.replaced();
        } else {
            Q_EMIT m_document.edited(m_other);
        }
        Q_EMIT m_document.changed();
    }

    Document& m_document;
    Preset m_other;
    Gesture m_gesture;
    std::shared_ptr<DisplacedRun> m_displaced;
    std::optional<Preset> m_otherSaved;
    bool m_replaces = false;
    bool m_isNew = true;
};

void Document::edit(const QString& text, Preset next, Gesture gesture) {
    if (next != m_preset) {
        next.name = nameAfterEdit(next, m_preset);
        m_undoStack.push(new Swap(*this, text, std::move(next), gesture));
    }
}

void Document::editWithRun(const QString& text, Preset next, std::shared_ptr<DisplacedRun> run) {
    next.name = nameAfterEdit(next, m_preset);
    m_undoStack.push(new Swap(*this, text, std::move(next), Gesture::None, std::move(run)));
}

void Document::replaceWithRun(const QString& text, Preset next, bool isSaved, std::shared_ptr<DisplacedRun> run) {
    std::optional<Preset> saved = isSaved ? std::optional(next) : std::nullopt;
    auto* swap = new Swap(*this, text, std::move(next), Gesture::None, std::move(run));
    swap->bringSaved(std::move(saved));
    m_undoStack.push(swap);
}

const DisplacedRun* Document::displacedBy(int step) const {
    const auto* swap = dynamic_cast<const Swap*>(m_undoStack.command(step));
    return swap != nullptr ? swap->displaced() : nullptr;
}

void Document::setSaved(std::optional<Preset> saved) {
    m_saved = std::move(saved);
    Q_EMIT savedChanged();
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
    m_saved = m_preset;
    m_undoStack.clear();
    Q_EMIT replaced();
    Q_EMIT changed();
}

} // namespace lifebench
