#pragma once

#include "ui/models/creatures/inspector/inspection.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace lifebench::creatures {

/// The inspected body's blueprint at the size of the arena, with its timing and its score.
class BodyEditor : public QWidget {
    Q_OBJECT
public:
    explicit BodyEditor(Inspection& inspection);

Q_SIGNALS:
    void tryWanted();

private:
    void refresh();

    Inspection& m_inspection;
    QLabel* m_verdict;
    QToolButton* m_try;
};

} // namespace lifebench::creatures
