#include "ui/matrix/matrix_delegate.h"

#include "ui/matrix/ink.h"
#include "ui/matrix/matrix_table.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/number_box.h"

#include <QLineEdit>
#include <QPainter>

#include <cmath>

namespace lifebench {

void MatrixDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QColor ground =
        cellColor(index.data(MatrixTable::strengthRole).toDouble(), option.palette.color(QPalette::Base));
    const QRect cell = option.rect.adjusted(0, 0, -1, -1);
    painter->save();
    painter->fillRect(cell, ground);
    QFont font = option.font;
    font.setBold(option.state.testFlag(QStyle::State_HasFocus) &&
                 cell.width() > option.fontMetrics.horizontalAdvance("+0.0000"));
    painter->setPen(inkOn(ground));
    const QString text = index.data().toString();
    // From +0.46 to +.46 and .46, after which the colour has to speak alone.
    const QString noZero = text.mid(1, 1) == u"0" && text.size() > 4 ? QString(text).remove(1, 1) : text;
    drawFitted(*painter, cell, font, {text, noZero, QString(noZero).remove(u'+')});
    if (index.data(MatrixTable::markedRole).toBool()) {
        const QPoint corner = cell.topLeft();
        const int side = option.fontMetrics.height() / 2;
        painter->setBrush(inkOn(ground));
        painter->drawPolygon(QPolygon({corner, corner + QPoint(side, 0), corner + QPoint(0, side)}));
        painter->setBrush(Qt::NoBrush);
    }
    // An outline, because a tint would change what the colour says.
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(QPen(option.palette.color(QPalette::Text), selected ? 2 : 1,
                             selected ? Qt::SolidLine : Qt::DotLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(QRectF(cell).adjusted(1, 1, -1, -1));
    }
    painter->restore();
}

QWidget* MatrixDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                      const QModelIndex& index) const {
    auto* editor = new QLineEdit(parent);
    editor->setAlignment(Qt::AlignCenter);
    editor->setFrame(false);
    editor->setAccessibleName(index.data(Qt::AccessibleTextRole).toString());
    return editor;
}

void MatrixDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                          const QModelIndex& /*index*/) const {
    // However small the cell, what is typed shows.
    const QSize needed(option.fontMetrics.horizontalAdvance("-0.0000"), option.fontMetrics.height() + 2);
    const QSize size = option.rect.size().expandedTo(needed);
    const QSize room = editor->parentWidget()->size() - size;
    editor->setGeometry(
        {QPoint(std::min(option.rect.x(), room.width()), std::min(option.rect.y(), room.height())), size});
}

void MatrixDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    static_cast<QLineEdit*>(editor)->setText(displayNumber(index.data(Qt::EditRole).toDouble(), editor->locale()));
}

void MatrixDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const {
    auto* line = static_cast<QLineEdit*>(editor);
    if (line->isModified()) {
        line->setModified(false);
        Q_EMIT typed(index, line->text());
    }
}

} // namespace lifebench
