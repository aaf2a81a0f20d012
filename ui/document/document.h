#pragma once

#include "core/run/preset.h"
#include "ui/widgets/gesture.h"

#include <QUndoStack>

#include <optional>

namespace lifebench {

/// A run that an edit pushed aside. The edit's undo step owns it, and only a Session looks inside.
struct DisplacedRun;

/// An edit, an undo or a redo that has just happened.
struct Edit {
    Gesture gesture; ///< None for an undo or a redo.
    bool isUndo;
    bool wasModified; ///< The document, before it.
    std::shared_ptr<DisplacedRun>& displaced;
};

/// The settings of one world. Editors are views of it, and every edit goes through its undo stack.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(Preset preset) : m_preset(std::move(preset)), m_saved(m_preset) {}

    [[nodiscard]] const Preset& preset() const { return m_preset; }
    [[nodiscard]] const Parameters& parameters() const { return m_preset.parameters; }
    [[nodiscard]] const Model& model() const { return *m_preset.model; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] const QUndoStack& undoStack() const { return m_undoStack; }
    /// Whether the preset differs from the one that was last opened or saved.
    [[nodiscard]] bool isModified() const { return m_saved != m_preset; }
    /// `saved` is what a file or the library now holds; or nothing, if none holds this world.
    void setSaved(std::optional<Preset> saved);

    /// Makes `next` the preset as one undo step, called `text` in the Edit menu. A built-in's name goes with
    /// its world. Its note stays for the user to follow, and is left out of whatever is written.
    void edit(const QString& text, Preset next, Gesture gesture = Gesture::None);

    /// The same, for an edit that brings a run of its own.
    void editWithRun(const QString& text, Preset next, std::shared_ptr<DisplacedRun> run);

    /// The same, for another world, which counts as unmodified if it `isSaved`.
    void replaceWithRun(const QString& text, Preset next, bool isSaved, std::shared_ptr<DisplacedRun> run);
    /// The run that the undo step with this index holds, if any.
    [[nodiscard]] const DisplacedRun* displacedBy(int step) const;
    /// Throws InputError, having changed nothing, if the model refuses the changes.
    void change(const QString& text, const Changes& changes, Gesture gesture = Gesture::None);

    void changeView(const QString& text, const Change& change, Gesture gesture = Gesture::None);

    /// Starts over with another preset and no history.
    void replace(Preset preset);

Q_SIGNALS:
    /// For the session: at every edit, undo and redo, before the other signals.
    void swapped(const lifebench::Preset& before, const lifebench::Edit& edit);
    /// After an edit, an undo or a redo within one world.
    void edited(const lifebench::Preset& before);
    /// Another world has taken this one's place.
    void replaced();
    /// After either of those two.
    void changed();
    void savedChanged();

private:
    class Swap;

    Preset m_preset;
    std::optional<Preset> m_saved;
    QUndoStack m_undoStack;
};

} // namespace lifebench
