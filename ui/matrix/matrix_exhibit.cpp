#include "ui/matrix/matrix_exhibit.h"

#include "ui/matrix/ink.h"
#include "ui/matrix/matrix_table.h"

#include "core/support/error.h"
#include <QPainter>

namespace lifebench {
namespace {

struct PrintedCell {
    QString text;
    QColor ground;
};

/// In the painter's font, reduced as far as the box needs. On paper even small print can be read.
void writeWithin(QPainter& painter, const QRectF& box, const QString& text, double scale) {
    painter.save();
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
    painter.restore();
}

/// `cells` has the names in its first row and column.
void paintCells(QPainter& painter, const QRectF& box, const QList<QList<PrintedCell>>& cells) {
    const QSizeF size = box.size() / static_cast<double>(cells.size());
    const QFontMetricsF metrics(painter.font());
    const auto scaleFor = [&](const QString& text) {
        return std::min({1.0, 0.88 * size.width() / metrics.horizontalAdvance(text), size.height() / metrics.height()});
    };
    const double numberScale = scaleFor("+0.00");
    for (double row = 0; const QList<PrintedCell>& line : cells) {
        for (double column = 0; const PrintedCell& cell : line) {
            const QRectF place(box.topLeft() + QPointF(column++ * size.width(), row * size.height()), size);
            painter.fillRect(place.marginsRemoved(QMarginsF() + 0.02 * size.height()), cell.ground);
            painter.setPen(inkOn(cell.ground));
            writeWithin(painter, place, cell.text, std::min(numberScale, scaleFor(cell.text)));
        }
        ++row;
    }
}

} // namespace

Exhibit exhibitOf(const MatrixTable& table, const QString& title) {
    const auto headOf = [&](int section) {
        return PrintedCell{excerpt(table.headerData(section, Qt::Vertical, Qt::DisplayRole).toString()),
                           table.headerData(section, Qt::Vertical, Qt::DecorationRole).value<QColor>()};
    };
    QList<QList<PrintedCell>> cells(table.rowCount() + 1);
    cells.front() << PrintedCell{{}, Qt::white};
    for (int row = 0; row < table.rowCount(); ++row) {
        cells.front() << headOf(row);
        cells[row + 1] << headOf(row);
        for (int column = 0; column < table.columnCount(); ++column) {
            const QModelIndex cell = table.index(row, column);
            cells[row + 1] << PrintedCell{cell.data().toString(),
                                          cellColor(cell.data(MatrixTable::strengthRole).toDouble(), QColor(0xf4f4f4))};
        }
    }
    return {title, 1.5, [cells](QPainter& painter, const QRectF& box) { paintCells(painter, box, cells); }};
}

} // namespace lifebench
