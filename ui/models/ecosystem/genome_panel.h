#pragma once

#include "ui/models/ecosystem/genome_table.h"

#include <QWidget>

class QLabel;

namespace lifebench {
class MatrixView;
class NumberBox;
} // namespace lifebench

namespace lifebench::ecosystem {

/// The Genome dock: the specimen's rules and counts, its tank, and the button that releases it.
class GenomePanel : public QWidget {
    Q_OBJECT
public:
    /// The `commands` make its menu.
    GenomePanel(Specimen& specimen, const QList<QAction*>& commands);

    /// As the button does.
    void release();

Q_SIGNALS:
    void releaseWanted(int copies);

private:
    QLayout* createCounts();
    void refresh();

    Specimen& m_specimen;
    GenomeTable* m_table;
    MatrixView* m_grid;
    QLabel* m_title;
    QLabel* m_caption;
    NumberBox* m_copies = nullptr;
    std::array<NumberBox*, bodyKinds> m_counts{};
};

} // namespace lifebench::ecosystem
