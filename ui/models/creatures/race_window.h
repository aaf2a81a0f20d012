#pragma once

#include "core/models/creatures/contest.h"
#include "ui/document/document.h"
#include "ui/models/creatures/arena.h"
#include "ui/models/creatures/inspection.h"

#include <QDialog>

class QComboBox;

namespace lifebench {
class Banner;
class TableView;
} // namespace lifebench

namespace lifebench::creatures {

class ReplayBar;

/// Races bodies from anywhere on any ground, above a table of how far each gets on each.
class RaceWindow : public QDialog {
    Q_OBJECT
public:
    RaceWindow(const Document& document, const Inspection& inspection, QWidget* parent);

    /// Unless it is invalid, or is there already.
    void addInspected();

    /// Every body of a genome file, and the best of a saved run.
    void addFiles(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entrant {
        QString name;
        Genome genome;
    };

    static std::vector<Entrant> entrantsIn(const QString& path);

    QLayout* createControls();
    void add(const std::vector<Entrant>& entrants);
    void removeSelected();
    void saveTable();
    void refresh();
    void showResults(const std::vector<Venue>& venues, const std::vector<std::vector<Score>>& scores);

    const Document& m_document;
    const Inspection& m_inspection;
    std::vector<Entrant> m_entrants;
    std::shared_ptr<Interrupt> m_interrupt = std::make_shared<Interrupt>();
    Banner* m_notice;
    QComboBox* m_physics;
    QComboBox* m_venue;
    Arena* m_arena;
    ReplayBar* m_replay;
    TableView* m_table;
};

} // namespace lifebench::creatures
