#pragma once

#include "ui/widgets/tasks/throttle.h"

#include <QWidget>

class QLabel;
class QTableWidget;
class QTableWidgetItem;

namespace lifebench {
class Session;
}

namespace lifebench::particles {

/// One row for each species: its colour, name and mass, how many start, and how many there are now.
class SpeciesPanel : public QWidget {
    Q_OBJECT
public:
    enum Column : std::uint8_t { NameColumn, MassColumn, StartColumn, NowColumn };

    explicit SpeciesPanel(Session& session);

private:
    void commit(const QTableWidgetItem& item);
    void showSettings();
    void showCounts();

    Session& m_session;
    QTableWidget* m_table;
    QLabel* m_problem;
    Throttle m_recount{300, [this] { showCounts(); }, this};
};

} // namespace lifebench::particles
