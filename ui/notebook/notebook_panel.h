#pragma once

#include "core/run/run.h"
#include "ui/document/document.h"
#include "ui/widgets/tasks/throttle.h"

#include <QWidget>

class QListView;
class QPlainTextEdit;
class QToolButton;

namespace lifebench {

class EntryTable;
class Session;
class TaskBar;

/// The notebook's dock: its entries, the chosen one in full with its note, and the way back to it.
class NotebookPanel : public QWidget {
    Q_OBJECT
public:
    explicit NotebookPanel(Session& session);

private:
    struct Rebuilt;

    [[nodiscard]] std::optional<std::size_t> chosen() const;
    void chooseLast();
    void showChoice();
    void showTable();
    void addNote();
    void startReturn();
    void finishReturn();

    Session& m_session;
    QListView* m_list;
    EntryTable* m_table;
    QPlainTextEdit* m_note;
    QToolButton* m_addNote;
    QToolButton* m_return;
    QToolButton* m_cancel;
    TaskBar* m_progress;
    std::shared_ptr<Rebuilt> m_rebuilt; ///< The return under way fills it. Null if it is no longer wanted.
    Gesture m_typing = Gesture::None;
    QObject m_lifetime; ///< Ends a connection before the children, which signal as they go.
    Throttle m_showTableSoon;
};

} // namespace lifebench
