#pragma once

#include "ui/charts/drawing/figure_layout.h"
#include "ui/charts/figure_export.h"

#include <QImage>

namespace lifebench {

/// Pages are measured in these, whatever they are drawn on.
constexpr int unitsPerInch = 96;

/// A figure laid out for print.
class Page {
public:
    /// Throws InputError if the text would become unreadable.
    Page(const Figure& figure, const PageSetup& setup);

    [[nodiscard]] QSizeF millimetres() const { return m_millimetres; }
    [[nodiscard]] QSizeF units() const;
    [[nodiscard]] const charts::Drawing& drawing() const { return m_drawing; }

    /// The size of its text, which is less than was asked for where the figure had to shrink.
    [[nodiscard]] double fontPoints() const;

    /// On white.
    void paint(QPainter& painter) const;
    [[nodiscard]] QImage image(int dotsPerInch) const;

private:
    charts::FigureLayout m_layout;
    QSizeF m_millimetres;
    charts::Drawing m_drawing;
};

} // namespace lifebench
