#include "ui/matrix/species_header.h"

#include "ui/matrix/ink.h"
#include "ui/widgets/fitted_text.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace lifebench {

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
    painter->fillRect(rect, palette().window());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(color.darker(125));
    painter->setBrush(color);
    painter->drawRoundedRect(pill, 3, 3);
    painter->setPen(inkOn(color));
    QStringList wordings{name};
    // Names such as "Species 12" and "Grazer B" differ only at the end.
    if (const QString end = name.section(u' ', -1); end != name && (name.back().isDigit() || end.size() == 1)) {
        wordings << end;
    } else {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
        for (int kept = 0; kept < 3 && letters.toNextBoundary() > 0; ++kept) {
            wordings.insert(1, name.left(letters.position()));
        }
    }
    drawFitted(*painter, pill, font(), wordings);
}

QSize SpeciesHeader::sectionSizeFromContents(int section) const {
    const int line = fontMetrics().height();
    const int text = fontMetrics().horizontalAdvance(model()->headerData(section, orientation()).toString());
    // The cells of a large table need the room more than the names do.
    constexpr int mostWithLongNames = 8;
    return {std::min(text, (count() > mostWithLongNames ? 1 : 5) * line) + 12, line + 7};
}

} // namespace lifebench
