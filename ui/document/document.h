#pragma once

#include "core/run/preset.h"
#include "ui/widgets/gesture.h"

#include <QUndoStack>

namespace lifebench {

/// A run that an edit pushed aside. The edit's undo step owns it, and only a Session looks inside.
struct DisplacedRun;

/// An edit, an undo or a redo that has just happened.
struct Edit {
    Gesture gesture; ///< None for an undo or a redo.
    std::shared_ptr<DisplacedRun>& displaced;
};

/// The settings of one world. Editors are views of it, and every edit goes through its undo stack.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(Preset preset) : m_preset(std::move(preset)) {}

    [[nodiscard]] const Preset& preset() const { return m_preset; }
    [[nodiscard]] const Parameters& parameters() const { return m_preset.parameters; }
    [[nodiscard]] const Model& model() const { return *m_preset.model; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] bool isModified() const { return !m_undoStack.isClean(); }

    /// Makes `next` the preset as one undo step, called `text` in the Edit menu.
    void edit(const QString& text, Preset next, Gesture gesture = Gesture::None);

    /// The same, for an edit that brings a run of its own.
    void editWithRun(const QString& text, Preset next, std::shared_ptr<DisplacedRun> run);

    /// Throws InputError, having changed nothing, if the model refuses the changes.
    void change(const QString& text, const Changes& changes, Gesture gesture = Gesture::None);

    void changeView(const QString& text, const Change& change, Gesture gesture = Gesture::None);

    /// Starts over with another preset and no history.
    void replace(Preset preset);

Q_SIGNALS:
    /// After an edit, an undo or a redo.
    void edited(const lifebench::Preset& before, const lifebench::Edit& edit);
    void replaced();
    /// After either of the others.
    void changed();

private:
    class Swap;

    Preset m_preset;
    QUndoStack m_undoStack;
};

} // namespace lifebench
