#pragma once

#include "core/lab/verdict/study.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace lifebench::lab {

/// Says which table from elsewhere is on show, beside the experiment or in its place. It hides while there is none.
class OutsidePanel : public QFrame {
    Q_OBJECT
public:
    OutsidePanel();

    /// The columns can be chosen again only while the table's own file is at hand, and not from a saved study.
    void setTable(const OutsideTable* table, bool hasSource);

Q_SIGNALS:
    void columnsWanted();
    void closeWanted();

private:
    QLabel* m_words;
    QToolButton* m_columns;
};

} // namespace lifebench::lab
