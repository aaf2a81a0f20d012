#include "ui/search/map/map_painter.h"

#include "ui/charts/drawing/axis.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace lifebench::search {

QMarginsF axisMargins(const QFontMetricsF& metrics) {
    const double line = metrics.height();
    return {1.6 * line + metrics.horizontalAdvance("0,000"), line / 2, line, 2.5 * line};
}

void paintAxes(QPainter& painter, const AtlasPlan& plan, const QRectF& cells) {
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double line = metrics.height();
    const auto write = [&](QPointF at, Qt::Alignment alignment, const QString& text) {
        painter.drawText(QRectF(at, QSizeF()), static_cast<int>(alignment) | Qt::TextDontClip, text);
    };
    for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
        const bool across = direction == Qt::Horizontal;
        const DescriptorAxis& axis = plan.axis(direction);
        const int count = across ? plan.size().width() : plan.size().height();
        const double length = across ? cells.width() : cells.height();
        const int every = std::max(1, qCeil((across ? 2.6 : 1.5) * line * count / std::max(length, 1.0)));
        for (int edge = 0; edge <= count; edge += every) {
            const double share = static_cast<double>(edge) / count;
            const QString number = charts::numberText(axis.valueAt(share), axis.valueAt(share) < 100 ? 2 : 4);
            if (across) {
                write({cells.left() + share * length, cells.bottom() + line / 6}, Qt::AlignHCenter | Qt::AlignTop,
                      number);
            } else {
                write({cells.left() - line / 4, cells.bottom() - share * length},
                      Qt::AlignRight | (edge == 0 ? Qt::AlignBottom : Qt::AlignVCenter), number);
            }
        }
        painter.save();
        painter.translate(across
                              ? QPointF(cells.center().x(), cells.bottom() + 1.85 * line)
                              : QPointF(cells.left() - axisMargins(metrics).left() + 0.7 * line, cells.center().y()));
        painter.rotate(across ? 0 : -90);
        write({}, Qt::AlignCenter, labelWithUnit(axis.label, axis.unit));
        painter.restore();
    }
}

void paintCell(QPainter& painter, const QRectF& cell, const QImage& picture, const QString& fitness) {
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (!picture.isNull()) {
        QRectF part({}, cell.size().scaled(picture.size(), Qt::KeepAspectRatio));
        part.moveCenter(QRectF(picture.rect()).center());
        painter.drawImage(cell, picture, part);
    }
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QRectF label(cell.topLeft(), QSizeF(metrics.horizontalAdvance(fitness + u' '), metrics.height()));
    if (!fitness.isEmpty() && label.width() < cell.width() && 2.5 * label.height() < cell.height()) {
        painter.fillRect(label, QColor(0, 0, 0, 130));
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, fitness);
    }
    painter.restore();
}

QString fitnessLabel(const Elite& find) {
    return QLocale().toString(find.score, 'f', std::abs(find.score) < 1 ? 2 : 1);
}

QString placeInWords(const AtlasPlan& plan, const Elite& find) {
    const std::vector<DescriptorAxis>& axes = plan.subject().axes;
    QStringList parts{plan.subject().fitness.text() + QStringLiteral(": ") + fitnessLabel(find)};
    for (std::size_t index = 0; index < axes.size(); ++index) {
        parts << labelWithUnit(axes[index].label, axes[index].unit) + QStringLiteral(": ") +
                     charts::numberText(find.descriptors[index], 3);
    }
    return parts.join(u'\n');
}

} // namespace lifebench::search
