#pragma once

#include "core/models/creatures/creature.h"

#include <QListView>

namespace lifebench::creatures {

/// The living as thumbnails, best first, with the newborn marked.
class PopulationGrid : public QListView {
    Q_OBJECT
public:
    PopulationGrid();

    void setLineage(const Lineage& lineage);

    /// Outlines this creature for as long as it lives.
    void mark(const CreaturePtr& creature);

Q_SIGNALS:
    void chosen(const lifebench::creatures::CreaturePtr& creature);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class RankedBodies;
    class Tile;

    RankedBodies* m_ranking;
};

} // namespace lifebench::creatures
