#pragma once

#include "core/formats/own/opened.h"
#include "ui/matrix/matrix_view.h"
#include "ui/models/particles/matrix/matrix_model.h"

#include <QWidget>

class QLabel;

namespace lifebench::particles {

class ForcePlot;

/// The rule matrix dock: the grid, the tools that act on a whole table, and the plot of the selected pair.
class MatrixPanel : public QWidget {
    Q_OBJECT
public:
    MatrixPanel(Document& document, const GlideWatch& glide);
    ~MatrixPanel() override;

    void copy();
    void paste();

Q_SIGNALS:
    void worldPasted(const lifebench::Opened& opened);

private:
    QWidget* createTabs();
    QWidget* createTools();
    QWidget* createTableMenu();
    void editSpecies(int species, QPoint globalPosition);
    void randomize();
    void load();
    void refresh();

    MatrixModel m_model;
    MatrixView* m_view;
    QLabel* m_caption;
    ForcePlot* m_plot;
    QAction* m_zero = nullptr;
    QAction* m_negate = nullptr;
};

} // namespace lifebench::particles
