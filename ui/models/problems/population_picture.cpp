#include "ui/models/problems/population_picture.h"

#include "ui/models/problems/tour_map.h"
#include "ui/view/scene.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/number_box.h"

#include <QPainter>

namespace lifebench::problems {

QImage landscapeImage(const Solver& solver, const Interrupt& interrupt) {
    if (!solver.shape().isNumeric() || solver.aim().objectives > 1) {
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

std::unique_ptr<PopulationPicture> PopulationPicture::of(const ProblemFrame& frame, const QImage& landscape,
                                                         QSizeF size) {
    const Solver& solver = *frame.problem;
    if (hasCities(solver)) {
        return std::make_unique<TourMap>(frame, size);
    }
    if (solver.kind().key == u"knapsack") {
        return sackPicture(frame, size);
    }
    return solver.shape().isNumeric() || solver.aim().objectives > 1 ? populationDots(frame, landscape, size)
                                                                     : geneRows(frame, size);
}

void PopulationPicture::paint(QPainter& painter, std::optional<std::size_t> marked, bool withGround) const {
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(QColor(inkColor));
    if (withGround) {
        painter.fillRect(m_whole, QColor(Look::night));
    }
    draw(painter, marked && *marked < ranked().size() ? marked : std::nullopt);
}

QString PopulationPicture::shortNumber(double value) {
    return std::isinf(value) ? QStringLiteral("–")
                             : displayNumber(QString::number(value, 'g', 4).toDouble(), QLocale());
}

void PopulationPicture::writeAt(QPainter& painter, QPointF point, Qt::Alignment alignment, const QString& text) {
    painter.drawText(QRectF(point, QSizeF()), static_cast<int>(alignment) | Qt::TextDontClip, text);
}

} // namespace lifebench::problems
