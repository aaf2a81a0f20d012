#include "ui/window/docks/notes_panel.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/labels.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace lifebench {
namespace {

/// A built-in's text is shown translated, and stays English in the preset until the user changes it.
bool standsFor(const QString& shown, const QString& stored) {
    return shown == stored || shown == shownText(stored);
}

} // namespace

NotesPanel::NotesPanel(Document& document)
    : m_document(document), m_name(new QLineEdit), m_notes(new QPlainTextEdit),
      m_outdated(new QLabel(tr("The note before your changes:"))) {
    m_outdated->setObjectName("outdatedNote");
    m_outdated->setWordWrap(true);
    m_outdated->setStyleSheet("font-style: italic");
    describe(m_name, tr("Name"), tr("The name of this preset."));
    describe(m_notes, tr("Notes"), tr("Your notes. They are saved with the preset and the run."));
    m_name->setPlaceholderText(tr("Name"));
    m_notes->setPlaceholderText(tr("Notes"));
    m_notes->setTabChangesFocus(true);
    m_notes->setUndoRedoEnabled(false);
    m_notes->setAcceptDrops(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(2);
    column->addWidget(m_name);
    column->addWidget(m_outdated);
    column->addWidget(m_notes);
    refresh();

    connect(m_name, &QLineEdit::textEdited, this, [this] { store(tr("Rename")); });
    connect(m_notes, &QPlainTextEdit::textChanged, this, [this] { store(tr("Edit notes")); });
    connect(&document, &Document::changed, this, &NotesPanel::refresh);
    connect(qApp, &QApplication::focusChanged, &m_lifetime, [this] { m_typing = newGesture(); });
}

void NotesPanel::store(const QString& text) {
    Preset next = m_document.preset();
    next.name = standsFor(m_name->text(), next.name) ? next.name : m_name->text();
    next.notes = standsFor(m_notes->toPlainText(), next.notes) ? next.notes : m_notes->toPlainText();
    m_document.edit(text, next, m_typing);
}

void NotesPanel::refresh() {
    const Preset& preset = m_document.preset();
    m_outdated->setVisible(relabelled(preset).notes != preset.notes);
    if (!standsFor(m_name->text(), preset.name)) {
        m_name->setText(shownText(preset.name));
        m_name->setCursorPosition(0);
    }
    if (!standsFor(m_notes->toPlainText(), preset.notes)) {
        const QSignalBlocker quiet(m_notes);
        m_notes->setPlainText(shownText(preset.notes));
    }
}

} // namespace lifebench
