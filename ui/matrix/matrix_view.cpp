#include "ui/matrix/matrix_view.h"

#include "core/support/error.h"
#include "ui/matrix/matrix_delegate.h"
#include "ui/matrix/species_header.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace lifebench {
namespace {

constexpr int dragThreshold = 4;

/// One pixel of a drag, and a notch with Shift held, are this share of an increment: 0.01 for a rule.
constexpr double fineIncrement = 0.2;

} // namespace

MatrixView::MatrixView(MatrixTable& model) : m_model(model) {
    setHorizontalHeader(new SpeciesHeader(Qt::Horizontal));
    setVerticalHeader(new SpeciesHeader(Qt::Vertical));
    setModel(&model);
    auto* delegate = new MatrixDelegate(this);
    setItemDelegate(delegate);
    setShowGrid(false);
    setFrameShape(QFrame::NoFrame);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    viewport()->setBackgroundRole(QPalette::Window);
    setAccessibleName(tr("Rule matrix"));
    setAccessibleDescription(
        tr("Each row is moved by each column. Type, drag or scroll to change the selected cells."));
    connect(delegate, &MatrixDelegate::typed, this, &MatrixView::enter);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { m_burst.end(); });
    connect(&model, &QAbstractItemModel::modelReset, this, [this] { m_drag.reset(); });
}

QRect MatrixView::selectedBlock() const {
    QRect block;
    for (const QModelIndex& cell : selectedIndexes()) {
        block |= QRect(cell.column(), cell.row(), 1, 1);
    }
    return block;
}

void MatrixView::setLargeCells(bool large) {
    m_largeCells = large;
    updateGeometries();
}

QSize MatrixView::sizeHint() const {
    return QSize(20, 10) * fontMetrics().height();
}

/// Cells share out the room, down to their least size. Beyond that the grid scrolls.
void MatrixView::updateGeometries() {
    QTableView::updateGeometries();
    const QSize count = QSize(m_model.columnCount(), m_model.rowCount()).expandedTo({1, 1});
    const QSize legible(fontMetrics().horizontalAdvance("+.00") + 3, fontMetrics().height() + 2);
    const QSize least = m_largeCells ? legible : QSize(4, 4);
    const QSize room = maximumViewportSize();
    const QSize cell =
        QSize(room.width() / count.width(), room.height() / count.height()).expandedTo(least).boundedTo(legible * 4);
    if (cell != QSize(horizontalHeader()->defaultSectionSize(), verticalHeader()->defaultSectionSize())) {
        horizontalHeader()->setDefaultSectionSize(cell.width());
        verticalHeader()->setDefaultSectionSize(cell.height());
        QTableView::updateGeometries();
    }
}

QModelIndexList MatrixView::cellsWith(const QModelIndex& cell) const {
    return selectionModel()->isSelected(cell) ? selectedIndexes() : QModelIndexList{cell};
}

void MatrixView::shift(const Table& from, double increments, Gesture gesture) {
    Table next = from;
    for (const QModelIndex& cell : cellsWith(currentIndex())) {
        const double before = from.at(cell.row(), cell.column());
        double after = increments == 0 ? before : nudged(before, increments, m_model.spec());
        // A rule stops at the usual -1 and 1; larger ones are typed.
        if (m_model.showsRules() && std::abs(before) <= 1) {
            after = std::clamp(after, -1.0, 1.0);
        }
        next.at(cell.row(), cell.column()) = after;
    }
    m_model.setTable(tr("Change %1").arg(m_model.spec().label.text()), next, gesture);
}

void MatrixView::enter(const QModelIndex& cell, const QString& text) {
    try {
        // No cell has thousands to group, so either mark starts the fraction.
        m_model.fill(cellsWith(cell), typedNumber(QString(text).replace(u',', u'.'), m_model.spec(), tr("The value")));
    } catch (const InputError& error) {
        Q_EMIT rejected(error.message());
    }
}

bool MatrixView::event(QEvent* event) {
    // Here a full stop starts a number such as .5, where elsewhere it takes a step.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Period) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        m_burst.end();
    }
    return QTableView::event(event);
}

void MatrixView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex cell = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier || !cell.isValid()) {
        QTableView::mousePressEvent(event);
        return;
    }
    if (selectionModel()->isSelected(cell)) {
        selectionModel()->setCurrentIndex(cell, QItemSelectionModel::NoUpdate); // The drag may be meant for them all.
    } else {
        QTableView::mousePressEvent(event);
    }
    m_drag = Drag{event->pos(), m_model.table()};
}

void MatrixView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        QTableView::mouseMoveEvent(event);
        return;
    }
    const QPoint moved = event->pos() - m_drag->from;
    if (m_drag->gesture == Gesture::None && moved.manhattanLength() >= dragThreshold) {
        m_drag->gesture = newGesture();
        viewport()->setCursor(Qt::SizeVerCursor);
    }
    if (m_drag->gesture != Gesture::None) {
        shift(m_drag->before, (moved.x() - moved.y()) * fineIncrement, m_drag->gesture);
    }
}

void MatrixView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    viewport()->unsetCursor();
    if (!drag) {
        QTableView::mouseReleaseEvent(event);
    } else if (drag->gesture == Gesture::None) {
        selectionModel()->select(currentIndex(), QItemSelectionModel::ClearAndSelect);
    }
}

void MatrixView::wheelEvent(QWheelEvent* event) {
    const QModelIndex cell = indexAt(event->position().toPoint());
    const bool selected = selectionModel()->isSelected(cell);
    // A grid too large for its dock scrolls, except over the selection.
    const bool scrolls = verticalScrollBar()->maximum() > 0 || horizontalScrollBar()->maximum() > 0;
    if (!cell.isValid() || (scrolls && !selected)) {
        QTableView::wheelEvent(event);
        return;
    }
    selectionModel()->setCurrentIndex(cell,
                                      selected ? QItemSelectionModel::NoUpdate : QItemSelectionModel::ClearAndSelect);
    m_wheelRest += event->angleDelta().y();
    const int notches = m_wheelRest / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    shift(m_model.table(), notches * (event->modifiers().testFlag(Qt::ShiftModifier) ? fineIncrement : 1),
          m_burst.gesture());
}

void MatrixView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool onCell = currentIndex().isValid() && state() != EditingState;
    if (onCell && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        m_model.fill(cellsWith(currentIndex()), 0);
    } else if (onCell && (key == Qt::Key_PageUp || key == Qt::Key_PageDown)) {
        shift(m_model.table(), key == Qt::Key_PageUp ? 1 : -1, m_burst.gesture());
    } else if (onCell && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        edit(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace lifebench
