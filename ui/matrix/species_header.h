#pragma once

#include <QHeaderView>

namespace lifebench {

/// A header whose sections are filled with their species' colour. A name that does not fit gives way to the number.
class SpeciesHeader : public QHeaderView {
public:
    explicit SpeciesHeader(Qt::Orientation orientation);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    [[nodiscard]] QSize sectionSizeFromContents(int section) const override;
};

} // namespace lifebench
