#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace lifebench {

/// The name and notes of the document.
class NotesPanel : public QWidget {
    Q_OBJECT
public:
    explicit NotesPanel(Document& document);

private:
    void store(const QString& text);
    void refresh();

    Document& m_document;
    QLineEdit* m_name;
    QPlainTextEdit* m_notes;
    QLabel* m_outdated;
    Gesture m_typing = Gesture::None;
    QObject m_lifetime; ///< Ends a connection before the children, which signal as they go.
};

} // namespace lifebench
