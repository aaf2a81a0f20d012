#include "ui/charts/page.h"

#include "core/support/error.h"

#include <QApplication>
#include <QPainter>

#include <cmath>

namespace lifebench {
namespace {

class PageWords {
    Q_DECLARE_TR_FUNCTIONS(lifebench::PageWords)
};

constexpr double millimetresPerInch = 25.4;
constexpr double unitsPerMillimetre = unitsPerInch / millimetresPerInch;
constexpr double leastFontPoints = 3.5;

/// Everything is laid out round a font of this size and then scaled, since a font's pixels are whole.
constexpr int layoutPoints = 9;

QFont printFont() {
    QFont font = QApplication::font();
    font.setPixelSize(layoutPoints * unitsPerInch / 72);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// In millimetres. Unrelated charts get a generous strip each.
double leastHeightOf(const Figure& figure) {
    const bool strips = figure.arrangement == Arrangement::Separate && figure.charts.value(0).ranking.ranks.isEmpty();
    return strips ? std::max(100.0, 20 + 42.0 * static_cast<double>(figure.charts.size()))
                  : PageSetup::sideMillimetres.low;
}

} // namespace

Page::Page(const Figure& figure, const PageSetup& setup)
    : m_layout(figure, charts::Medium::Print, printFont(), Qt::black), m_millimetres(setup.millimetres) {
    const double zoom = setup.fontPoints / layoutPoints;
    const double perMillimetre = unitsPerMillimetre / zoom;
    const auto neededHeight = [&] {
        const double least = leastHeightOf(figure);
        const Range heights{least * perMillimetre, std::max(least, PageSetup::sideMillimetres.high) * perMillimetre};
        return std::ceil(m_layout.heightFor(m_millimetres.width() * perMillimetre, heights) / perMillimetre - 1e-6);
    };
    const bool automatic = m_millimetres.height() <= 0;
    if (automatic) {
        m_millimetres.setHeight(neededHeight());
    }
    // On a page that nobody chose, tiny text is better than a refusal: a drawing can be magnified.
    m_drawing = m_layout.fitted(m_millimetres * perMillimetre, automatic ? 0.01 : leastFontPoints / setup.fontPoints);
    m_drawing.scale *= zoom;
    if (!m_drawing.sketch.fits) {
        throw InputError(
            PageWords::tr("the size is too small for all that the figure shows; make it larger, or show less"));
    }
}

QSizeF Page::units() const {
    return m_millimetres * unitsPerMillimetre;
}

double Page::fontPoints() const {
    return layoutPoints * m_drawing.scale;
}

void Page::paint(QPainter& painter) const {
    painter.fillRect(QRectF({}, units()), Qt::white);
    std::deque<charts::Canvas> canvases;
    m_layout.paint(painter, canvases, m_drawing);
}

QImage Page::image(int dotsPerInch) const {
    QImage picture((m_millimetres * dotsPerInch / millimetresPerInch).toSize(), QImage::Format_RGB32);
    if (picture.isNull()) {
        throw Error(PageWords::tr("there is not enough memory for a picture of this size"));
    }
    picture.fill(Qt::white);
    {
        QPainter painter(&picture);
        painter.scale(dotsPerInch / double{unitsPerInch}, dotsPerInch / double{unitsPerInch});
        paint(painter);
    }
    const int dotsPerMetre = qRound(dotsPerInch * 1000 / millimetresPerInch);
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    return picture;
}

} // namespace lifebench
