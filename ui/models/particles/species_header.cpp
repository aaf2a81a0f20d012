#include "ui/models/particles/species_header.h"

#include "ui/models/particles/species_look.h"

#include <QPainter>

namespace lifebench::particles {

SpeciesHeader::SpeciesHeader(Qt::Orientation orientation) : QHeaderView(orientation) {
    setSectionsClickable(true);
    setSectionResizeMode(QHeaderView::Fixed);
    setMinimumSectionSize(1);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

void SpeciesHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const auto color = model()->headerData(section, orientation(), Qt::DecorationRole).value<QColor>();
    const QString name = model()->headerData(section, orientation()).toString();
    const QRectF pill = QRectF(rect).adjusted(0.5, 0.5, orientation() == Qt::Vertical ? -3.5 : -1.5,
                                              orientation() == Qt::Vertical ? -1.5 : -3.5);
    const int room = static_cast<int>(pill.width()) - 2;
    const bool numbered = fontMetrics().horizontalAdvance(name) > room && name.back().isDigit();
    painter->fillRect(rect, palette().window());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(color.darker(125));
    painter->setBrush(color);
    painter->drawRoundedRect(pill, 3, 3);
    if (pill.height() < fontMetrics().ascent() || room < fontMetrics().height()) {
        return;
    }
    painter->setPen(inkOn(color));
    painter->setFont(font());
    painter->drawText(pill, Qt::AlignCenter,
                      numbered ? name.section(u' ', -1) : fontMetrics().elidedText(name, Qt::ElideRight, room));
}

QSize SpeciesHeader::sectionSizeFromContents(int section) const {
    const int line = fontMetrics().height();
    const int text = fontMetrics().horizontalAdvance(model()->headerData(section, orientation()).toString());
    return {std::min(text, 5 * line) + 12, line + 7};
}

} // namespace lifebench::particles
