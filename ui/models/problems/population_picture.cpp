#include "ui/models/problems/population_picture.h"

#include "core/models/problems/problem_metrics.h"
#include "ui/view/scene.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/number_box.h"

#include <QPainter>

namespace lifebench::problems {
namespace {

constexpr QRgb zeroColor = 0xff1c2740;
constexpr QRgb oneColor = 0xffffd166;
constexpr QRgb inkColor = 0xffc9ced8;
constexpr QRgb barColor = 0xff56b4e9;
constexpr QRgb dotColor = 0xffff7a33;
constexpr double textLine = 18;
constexpr double leftMargin = 58;
constexpr double stripHeight = 26;
constexpr double barsWidth = 84;

QString shortNumber(double value) {
    return value == evolution::unfit ? QStringLiteral("–")
                                     : displayNumber(QString::number(value, 'g', 4).toDouble(), QLocale());
}

/// Text that stands against a point, on the side that `alignment` names.
void writeAt(QPainter& painter, QPointF point, Qt::Alignment alignment, const QString& text) {
    painter.drawText(QRectF(point, QSizeF()), static_cast<int>(alignment) | Qt::TextDontClip, text);
}

/// One of `count` things for each of `shown` places, evenly spread from the first.
std::size_t sampled(int index, int shown, std::size_t count) {
    return static_cast<std::size_t>(index) * count / static_cast<std::size_t>(shown);
}

} // namespace

QImage landscapeImage(const Solver& solver, const Interrupt& interrupt) {
    if (!solver.shape().isReal) {
        return {};
    }
    const Table slice = sliceOf(solver.landscape(), solver.shape(), interrupt);
    std::vector<double> heights = slice.cells();
    std::erase(heights, evolution::unfit);
    std::sort(heights.begin(), heights.end());
    QImage image(slice.columns(), slice.rows(), QImage::Format_RGB32);
    for (int row = 0; row < slice.rows(); ++row) {
        for (int column = 0; column < slice.columns(); ++column) {
            // By the share of the landscape that lies lower, so that one steep corner does not flatten the rest.
            const double height = slice.at(row, column);
            const auto lower = std::lower_bound(heights.begin(), heights.end(), height) - heights.begin();
            const float share = static_cast<float>(lower) / static_cast<float>(heights.size() + 1);
            const QColor color =
                blended(blended(QColor(0x0d1226), QColor(0x2a6f97), share), QColor(0xe4f4ee), std::pow(share, 6.0F));
            const bool isHatched = (row + column) % 8 < 2;
            image.setPixel(column, slice.rows() - 1 - row,
                           height != evolution::unfit ? color.rgb() : (isHatched ? 0xff5a2430 : Look::night));
        }
    }
    return image;
}

PopulationPicture::PopulationPicture(const ProblemFrame& frame, QImage landscape, QSizeF size)
    : m_search(frame.population), m_shape(frame.problem->shape()), m_landscape(std::move(landscape)), m_whole({}, size),
      m_isLabelled(size.width() >= 320 && size.height() >= 200), m_field(m_whole) {
    if (!m_isLabelled) {
        return;
    }
    if (m_shape.isReal) {
        const QRectF room = m_whole.adjusted(leftMargin, textLine + 8, -16, -textLine - 6);
        m_field.setSize({std::min(room.width(), room.height()), std::min(room.width(), room.height())});
        m_field.moveCenter(room.center());
    } else {
        constexpr double tallestRow = 40;
        m_field.adjust(leftMargin, textLine + stripHeight + 10, -barsWidth - 16, -textLine - 6);
        m_field.setHeight(std::min(m_field.height(), tallestRow * static_cast<double>(m_search.ranked.size())));
    }
}

void PopulationPicture::paint(QPainter& painter, std::optional<std::size_t> marked) const {
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(QColor(inkColor));
    painter.fillRect(m_whole, QColor(Look::night));
    if (m_isLabelled) {
        m_shape.isReal ? paintAxes(painter) : paintBitMargins(painter);
    }
    m_shape.isReal ? paintDots(painter) : paintBits(painter);
    if (marked && *marked < m_search.ranked.size()) {
        painter.setPen(QPen(m_shape.isReal ? QColor(dotColor) : Qt::white, 1.5));
        painter.setBrush(Qt::NoBrush);
        m_shape.isReal ? painter.drawEllipse(dotOf(*marked), 8, 8)
                       : painter.drawRect(rowOf(*marked).adjusted(-2, -1, 1, 1));
    }
}

std::optional<std::size_t> PopulationPicture::placeAt(QPointF point) const {
    const std::size_t living = m_search.ranked.size();
    if (!m_shape.isReal) {
        const double row = (point.y() - m_field.top()) / rowOf(0).height();
        return row >= 0 && row < static_cast<double>(living) ? std::optional(static_cast<std::size_t>(row))
                                                             : std::nullopt;
    }
    std::optional<std::size_t> nearest;
    double reach = 16;
    for (std::size_t place = 0; place < living; ++place) {
        if (const double gap = QLineF(point, dotOf(place)).length(); gap < reach) {
            reach = gap;
            nearest = place;
        }
    }
    return nearest;
}

QPointF PopulationPicture::dotOf(std::size_t place) const {
    const std::vector<double>& genes = m_search.ranked[place]->genome.reals;
    const auto shareOf = [this](double gene) { return (gene - m_shape.low) / (m_shape.high - m_shape.low); };
    return {m_field.left() + shareOf(genes[0]) * m_field.width(),
            genes.size() > 1 ? m_field.bottom() - shareOf(genes[1]) * m_field.height() : rowOf(place).center().y()};
}

QRectF PopulationPicture::rowOf(std::size_t place) const {
    const double height = m_field.height() / static_cast<double>(m_search.ranked.size());
    return {m_field.left(), m_field.top() + static_cast<double>(place) * height, m_field.width(), height};
}

void PopulationPicture::paintBits(QPainter& painter) const {
    // With more rows or genes than pixels, an even sample of them is shown.
    const QSizeF pixels = m_field.size() * painter.device()->devicePixelRatio();
    const auto shownOf = [](std::size_t count, double room) {
        return static_cast<int>(std::min(static_cast<double>(count), std::ceil(room)));
    };
    QImage image(shownOf(m_shape.length, pixels.width()), shownOf(m_search.ranked.size(), pixels.height()),
                 QImage::Format_RGB32);
    std::vector<std::size_t> genes(static_cast<std::size_t>(image.width()));
    for (int column = 0; std::size_t & gene : genes) {
        gene = sampled(column++, image.width(), m_shape.length);
    }
    for (int row = 0; row < image.height(); ++row) {
        const Genome& genome = m_search.ranked[sampled(row, image.height(), m_search.ranked.size())]->genome;
        std::ranges::transform(genes, reinterpret_cast<QRgb*>(image.scanLine(row)),
                               [&](std::size_t gene) { return bitAt(genome, gene) ? oneColor : zeroColor; });
    }
    painter.drawImage(m_field, image);
}

void PopulationPicture::paintBitMargins(QPainter& painter) const {
    const QRectF strip(m_field.left(), textLine + 4, m_field.width(), stripHeight);
    const double geneWidth = strip.width() / static_cast<double>(m_shape.length);
    painter.fillRect(strip, QColor(zeroColor));
    for (double left = strip.left(); const double share : sharesOfOnes(m_search, m_shape)) {
        painter.fillRect(QRectF(left, strip.bottom() - share * stripHeight, geneWidth, share * stripHeight),
                         QColor(oneColor).darker(125));
        left += geneWidth;
    }
    writeAt(painter, strip.topLeft() - QPointF(0, 2), Qt::AlignLeft | Qt::AlignBottom, tr("Share of ones"));

    const std::size_t living = m_search.ranked.size();
    const QRectF bars(m_field.right() + 8, m_field.top(), barsWidth, m_field.height());
    std::vector<double> fitness(static_cast<std::size_t>(std::min(static_cast<double>(living), bars.height())));
    for (int row = 0; double& each : fitness) {
        each = m_search.ranked[sampled(row++, static_cast<int>(fitness.size()), living)]->score;
    }
    const double best = m_search.ranked.front()->score;
    const double worst = m_search.ranked.back()->score;
    const double height = bars.height() / static_cast<double>(fitness.size());
    for (double top = bars.top(); const double each : fitness) {
        const double share = best > worst ? (each - worst) / (best - worst) : 1;
        painter.fillRect(QRectF(bars.left(), top, 3 + share * (barsWidth - 3), height), QColor(barColor));
        top += height;
    }
    writeAt(painter, {bars.left(), strip.top() - 2}, Qt::AlignLeft | Qt::AlignBottom, tr("Fitness"));
    writeAt(painter, bars.topRight() - QPointF(0, 2), Qt::AlignRight | Qt::AlignBottom, shortNumber(best));
    if (best > worst) {
        writeAt(painter, bars.bottomLeft() + QPointF(0, 2), Qt::AlignLeft | Qt::AlignTop, shortNumber(worst));
    }

    if (living > 1) {
        writeAt(painter, m_field.topLeft() - QPointF(6, 0), Qt::AlignRight | Qt::AlignTop, tr("Best"));
        writeAt(painter, m_field.bottomLeft() - QPointF(6, 0), Qt::AlignRight | Qt::AlignBottom, tr("Worst"));
    }
    writeAt(painter, m_field.bottomLeft() + QPointF(0, 2), Qt::AlignLeft | Qt::AlignTop, QStringLiteral("x1"));
    writeAt(painter, m_field.bottomRight() + QPointF(0, 2), Qt::AlignRight | Qt::AlignTop,
            u'x' + QString::number(m_shape.length));
    writeAt(painter, {m_field.center().x(), m_field.bottom() + 2}, Qt::AlignHCenter | Qt::AlignTop,
            tr("Genes; a light cell is a one"));
}

void PopulationPicture::paintDots(QPainter& painter) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(m_field, m_landscape);
    const int shown = static_cast<int>(std::min<std::size_t>(m_search.ranked.size(), 2000));
    const double radius = m_isLabelled && shown <= 500 ? 3.2 : 1.8;
    painter.setPen(QPen(QColor(Look::night), radius / 4));
    painter.setBrush(QColor(dotColor));
    for (int dot = shown - 1; dot >= 0; --dot) {
        painter.drawEllipse(dotOf(sampled(dot, shown, m_search.ranked.size())), radius, radius);
    }
}

void PopulationPicture::paintAxes(QPainter& painter) const {
    const bool hasSecond = m_shape.length > 1;
    const QPointF below(0, 4);
    const QPointF beside(-6, 0);
    writeAt(painter, m_field.bottomLeft() + below, Qt::AlignLeft | Qt::AlignTop, shortNumber(m_shape.low));
    writeAt(painter, m_field.bottomRight() + below, Qt::AlignRight | Qt::AlignTop, shortNumber(m_shape.high));
    writeAt(painter, QPointF(m_field.center().x(), m_field.bottom()) + below, Qt::AlignHCenter | Qt::AlignTop,
            QStringLiteral("x1"));
    writeAt(painter, m_field.bottomLeft() + beside, Qt::AlignRight | Qt::AlignBottom,
            hasSecond ? shortNumber(m_shape.low) : tr("Worst"));
    writeAt(painter, m_field.topLeft() + beside, Qt::AlignRight | Qt::AlignTop,
            hasSecond ? shortNumber(m_shape.high) : tr("Best"));
    writeAt(painter, QPointF(m_field.left(), m_field.center().y()) + beside, Qt::AlignRight | Qt::AlignVCenter,
            hasSecond ? QStringLiteral("x2") : QString());
    writeAt(painter, {m_field.center().x(), m_field.top() - 4}, Qt::AlignHCenter | Qt::AlignBottom,
            m_shape.length > 2
                ? tr("Lighter is fitter, with the other genes at %1").arg(shortNumber((m_shape.low + m_shape.high) / 2))
                : tr("Lighter is fitter"));
}

} // namespace lifebench::problems
