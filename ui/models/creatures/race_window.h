#pragma once

#include "core/models/creatures/venues.h"
#include "ui/document/document.h"
#include "ui/models/creatures/arena/arena.h"
#include "ui/models/creatures/inspector/inspection.h"
#include "ui/widgets/tasks/task.h"

#include <QDialog>
#include <QPointer>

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
    struct Entrant {
        QString name;
        Genome genome;
    };

    /// All that the user has chosen here.
    struct Card {
        std::vector<Entrant> entrants;
        int physics = 0;
        int venue = 0;
        QByteArray geometry;
        bool isShown = false;
    };

    RaceWindow(const Document& document, const Inspection& inspection, QWidget* parent);

    /// Unless it is invalid, or is there already.
    void addInspected();

    /// Every body of a genome file, and the best of a saved run.
    void addFiles(const QStringList& paths);

    [[nodiscard]] Card card() const;
    void setCard(const Card& card);

protected:
    void showEvent(QShowEvent* event) override;

private:
    static std::vector<Entrant> entrantsIn(const QString& path);

    QLayout* createControls();
    void add(const std::vector<Entrant>& entrants);
    void removeSelected();
    void saveTable();
    std::vector<Venue> listVenues(int chosen);
    void refresh();
    void showResults(const std::vector<Venue>& venues, const std::vector<std::vector<Score>>& scores);

    const Document& m_document;
    const Inspection& m_inspection;
    std::vector<Entrant> m_entrants;
    QPointer<Task> m_racing;
    Banner* m_notice;
    QComboBox* m_physics;
    QComboBox* m_venue;
    Arena* m_arena;
    ReplayBar* m_replay;
    TableView* m_table;
};

} // namespace lifebench::creatures
