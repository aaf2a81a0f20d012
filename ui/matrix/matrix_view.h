#pragma once

#include "ui/matrix/matrix_table.h"
#include "ui/widgets/number_box.h"

#include <QTableView>

namespace lifebench {

/// The grid. Typing, dragging and the wheel each change every selected cell, as one undo step.
class MatrixView : public QTableView {
    Q_OBJECT
public:
    explicit MatrixView(MatrixTable& model);

    /// The smallest rectangle of cells that holds the selection. Empty if there is none.
    [[nodiscard]] QRect selectedBlock() const;

    /// Keeps every cell large enough for its number, so that a large table scrolls. Otherwise all cells show.
    void setLargeCells(bool large);

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void rejected(const QString& message);

protected:
    bool event(QEvent* event) override;
    void updateGeometries() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPoint from;
        Table before;
        Gesture gesture = Gesture::None; ///< None until the mouse has moved far enough.
    };

    /// The selection if it holds this cell, or else the cell alone.
    [[nodiscard]] QModelIndexList cellsWith(const QModelIndex& cell) const;
    void shift(const Table& from, double increments, Gesture gesture);
    void enter(const QModelIndex& cell, const QString& text);

    MatrixTable& m_model;
    std::optional<Drag> m_drag;
    Burst m_burst;
    int m_wheelRest = 0;
    bool m_largeCells = false;
};

} // namespace lifebench
