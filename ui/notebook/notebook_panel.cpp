#include "ui/notebook/notebook_panel.h"

#include "ui/document/notebook_keeper.h"
#include "ui/document/session.h"
#include "ui/notebook/entry_list.h"
#include "ui/notebook/entry_table.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/task_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListView>
#include <QPlainTextEdit>
#include <QToolButton>

namespace lifebench {

struct NotebookPanel::Rebuilt {
    RunRecord record;
    Trail trail;
};

NotebookPanel::NotebookPanel(Session& session)
    : m_session(session), m_list(new QListView), m_table(new EntryTable), m_note(new QPlainTextEdit),
      m_addNote(
          textButton(tr("Mark the Present"), tr("Make an entry of this moment, to write a note or to come back."))),
      m_return(textButton(
          tr("Return to Entry"),
          tr("Rebuild the world exactly as it was when this change had just been made. The present stays in the notebook, and Undo brings it back."))),
      m_cancel(textButton(tr("Cancel"), tr("Stop rebuilding, and stay in the present."))), m_progress(new TaskBar),
      m_showTableSoon(
          100, [this] { showTable(); }, this) {
    NotebookKeeper& keeper = session.notebook();
    describe(m_list, tr("Notebook entries"), tr("Every change to this world, oldest first."));
    m_list->setModel(new EntryList(keeper, m_list));
    m_list->setIconSize(EntryList::iconSize);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    describe(m_note, tr("Note on this entry"), tr("Your note on the chosen entry. It is saved with the run."));
    m_note->setObjectName("entryNote");
    m_note->setPlaceholderText(tr("Note on this entry"));
    m_note->setTabChangesFocus(true);
    m_note->setUndoRedoEnabled(false);
    m_note->setAcceptDrops(false);
    m_cancel->hide();

    auto* side = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_note, m_addNote, m_return, m_progress, m_cancel}) {
        widget->setSizePolicy(QSizePolicy::Preferred, widget == m_note ? QSizePolicy::Ignored : QSizePolicy::Fixed);
        side->addWidget(widget);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(2);
    row->addWidget(m_list, 5);
    row->addWidget(m_table, 7);
    row->addLayout(side, 3);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        showChoice();
        showTable();
    });
    connect(m_list->model(), &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex& /*parent*/, int first) {
        // It follows the newest entry, unless the user is reading or writing at another.
        if (m_list->currentIndex().row() == first - 1 && !m_note->hasFocus()) {
            chooseLast();
        }
    });
    connect(m_list->model(), &QAbstractItemModel::modelReset, this, [this] {
        m_rebuilt.reset();
        m_progress->cancel();
        chooseLast();
    });
    connect(&keeper, &NotebookKeeper::changed, &m_showTableSoon, &Throttle::request);
    connect(&keeper, &NotebookKeeper::notesChanged, this, &NotebookPanel::showChoice);
    connect(m_note, &QPlainTextEdit::textChanged, this, [this] {
        if (const std::optional<std::size_t> entry = chosen()) {
            m_session.notebook().setNote(*entry, m_note->toPlainText(), m_typing);
        }
    });
    connect(qApp, &QApplication::focusChanged, &m_lifetime, [this] { m_typing = newGesture(); });
    connect(m_addNote, &QToolButton::clicked, this, &NotebookPanel::addNote);
    connect(m_return, &QToolButton::clicked, this, &NotebookPanel::startReturn);
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        m_rebuilt.reset();
        m_progress->cancel();
    });
    connect(m_progress, &TaskBar::busyChanged, this, &NotebookPanel::showChoice);
    connect(m_progress, &TaskBar::succeeded, this, &NotebookPanel::finishReturn);
    connect(m_progress, &TaskBar::failed, this,
            [this](const QString& message) { showError(this, tr("That moment could not be rebuilt."), message); });
    chooseLast();
}

std::optional<std::size_t> NotebookPanel::chosen() const {
    const int row = m_list->currentIndex().row();
    const bool exists = row >= 0 && row < std::ssize(m_session.notebook().notebook().entries);
    return exists ? std::optional(static_cast<std::size_t>(row)) : std::nullopt;
}

void NotebookPanel::chooseLast() {
    m_list->setCurrentIndex(m_list->model()->index(m_list->model()->rowCount() - 1, 0));
    m_list->scrollToBottom();
    showChoice();
}

void NotebookPanel::showChoice() {
    const std::optional<std::size_t> entry = chosen();
    const QString note = entry ? m_session.notebook().notebook().entries[*entry].note : QString();
    if (m_note->toPlainText() != note) {
        const QSignalBlocker quiet(m_note);
        m_note->setPlainText(note);
    }
    m_note->setEnabled(entry.has_value());
    m_return->setEnabled(entry.has_value());
    m_return->setVisible(!m_progress->isBusy());
    m_cancel->setVisible(m_progress->isBusy());
}

void NotebookPanel::showTable() {
    if (const std::optional<std::size_t> entry = chosen()) {
        m_table->showEntry(m_session.document().preset(), m_session.notebook().notebook().entries[*entry]);
    } else {
        m_table->setRowCount(0);
    }
}

void NotebookPanel::addNote() {
    if (m_session.notebook().mark()) {
        chooseLast();
        m_note->setFocus();
    }
}

void NotebookPanel::startReturn() {
    const std::optional<std::size_t> index = chosen();
    if (!index || m_progress->isBusy()) {
        return;
    }
    const Notebook& notebook = m_session.notebook().notebook();
    const NotebookEntry& entry = notebook.entries[*index];
    m_session.transport().setRunning(false);
    m_rebuilt = std::make_shared<Rebuilt>();
    m_rebuilt->trail = {notebook.courseTo(entry), notebook.lastStepOf(entry)};
    m_progress->start([rebuilt = m_rebuilt, depth = m_session.notebook().trails().depth(),
                       view = m_session.document().preset().view](Job& job) {
        const std::optional<Run> run = replayWithTrail(rebuilt->trail, depth, view, job);
        if (run) {
            rebuilt->record = run->record();
        }
        return run.has_value();
    });
}

void NotebookPanel::finishReturn() {
    const std::shared_ptr<Rebuilt> rebuilt = std::exchange(m_rebuilt, {});
    if (!rebuilt) {
        return;
    }
    m_session.notebook().markDeparture();
    chooseLast();
    m_session.notebook().trails().keep(std::move(rebuilt->trail));
    m_session.openRun().returnTo(tr("Return to an entry"), rebuilt->record);
}

} // namespace lifebench
