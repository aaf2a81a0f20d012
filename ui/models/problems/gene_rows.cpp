#include "core/models/problems/problem_metrics.h"
#include "ui/models/problems/population_picture.h"
#include "ui/widgets/colors.h"

#include <QPainter>

namespace lifebench::problems {
namespace {

constexpr double stripHeight = 26;
constexpr double barsWidth = 84;

class GeneRows final : public PopulationPicture {
    Q_DECLARE_TR_FUNCTIONS(lifebench::problems::GeneRows)

public:
    GeneRows(const ProblemFrame& frame, QSizeF size) : PopulationPicture(frame, size), m_field(whole()) {
        if (isLabelled()) {
            constexpr double tallestRow = 40;
            m_field.adjust(leftMargin, textLine + stripHeight + 10, -barsWidth - 16, -textLine - 6);
            m_field.setHeight(std::min(m_field.height(), tallestRow * static_cast<double>(ranked().size())));
        }
    }

    [[nodiscard]] std::optional<std::size_t> placeAt(QPointF point) const override {
        const double row = (point.y() - m_field.top()) / rowOf(0).height();
        return row >= 0 && row < static_cast<double>(ranked().size()) ? std::optional(static_cast<std::size_t>(row))
                                                                      : std::nullopt;
    }

private:
    void draw(QPainter& painter, std::optional<std::size_t> marked) const override {
        if (isLabelled()) {
            paintMargins(painter);
        }
        paintGenes(painter);
        if (marked) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(rowOf(*marked).adjusted(-2, -1, 1, 1));
        }
    }

    [[nodiscard]] QRectF rowOf(std::size_t place) const {
        const double height = m_field.height() / static_cast<double>(ranked().size());
        return {m_field.left(), m_field.top() + static_cast<double>(place) * height, m_field.width(), height};
    }
    [[nodiscard]] QRgb colorOf(const Genome& genome, std::size_t gene) const {
        if (shape().isBits()) {
            return bitAt(genome, gene) ? oneColor : zeroColor;
        }
        const double share = genome.reals[gene] / std::max(1.0, shape().high[gene]);
        return blended(QColor(zeroColor), QColor(oneColor), static_cast<float>(share)).rgb();
    }
    void paintGenes(QPainter& painter) const;
    void paintShares(QPainter& painter, const QRectF& strip) const;
    void paintMargins(QPainter& painter) const;

    QRectF m_field; ///< Where the genes are.
};

void GeneRows::paintGenes(QPainter& painter) const {
    // With more rows or genes than pixels, an even sample of them is shown.
    const QSizeF pixels = m_field.size() * painter.device()->devicePixelRatio();
    const auto shownOf = [](std::size_t count, double room) {
        return static_cast<int>(std::min(static_cast<double>(count), std::ceil(room)));
    };
    QImage image(shownOf(shape().length, pixels.width()), shownOf(ranked().size(), pixels.height()),
                 QImage::Format_RGB32);
    std::vector<std::size_t> genes(static_cast<std::size_t>(image.width()));
    for (int column = 0; std::size_t & gene : genes) {
        gene = sampled(column++, image.width(), shape().length);
    }
    for (int row = 0; row < image.height(); ++row) {
        const Genome& genome = ranked()[sampled(row, image.height(), ranked().size())]->genome;
        std::ranges::transform(genes, reinterpret_cast<QRgb*>(image.scanLine(row)),
                               [&](std::size_t gene) { return colorOf(genome, gene); });
    }
    painter.drawImage(m_field, image);
}

void GeneRows::paintShares(QPainter& painter, const QRectF& strip) const {
    const double geneWidth = strip.width() / static_cast<double>(shape().length);
    painter.fillRect(strip, QColor(zeroColor));
    for (double left = strip.left(); const double share : sharesOfOnes(frame().population, shape())) {
        painter.fillRect(QRectF(left, strip.bottom() - share * stripHeight, geneWidth, share * stripHeight),
                         QColor(oneColor).darker(125));
        left += geneWidth;
    }
    writeAt(painter, strip.topLeft() - QPointF(0, 2), Qt::AlignLeft | Qt::AlignBottom, tr("Share of ones"));
}

void GeneRows::paintMargins(QPainter& painter) const {
    const QRectF strip(m_field.left(), textLine + 4, m_field.width(), stripHeight);
    if (shape().isBits()) {
        paintShares(painter, strip);
    }

    const std::size_t living = ranked().size();
    const QRectF bars(m_field.right() + 8, m_field.top(), barsWidth, m_field.height());
    std::vector<double> fitness(static_cast<std::size_t>(std::min(static_cast<double>(living), bars.height())));
    for (int row = 0; double& each : fitness) {
        each = ranked()[sampled(row++, static_cast<int>(fitness.size()), living)]->score;
    }
    const double best = ranked().front()->score;
    const auto unfit =
        std::ranges::partition_point(ranked(), [](const SolutionPtr& each) { return each->score != evolution::unfit; });
    const double worst = unfit == ranked().begin() ? best : (*std::prev(unfit))->score;
    const Aim& aim = frame().problem->aim();
    const double height = bars.height() / static_cast<double>(fitness.size());
    for (double top = bars.top(); const double each : fitness) {
        const double share = best > worst ? std::max(0.0, (each - worst) / (best - worst)) : 1;
        painter.fillRect(QRectF(bars.left(), top, 3 + share * (barsWidth - 3), height), QColor(barColor));
        top += height;
    }
    writeAt(painter, {bars.left(), strip.top() - 2}, Qt::AlignLeft | Qt::AlignBottom,
            aim.isCost ? tr("Cost") : tr("Fitness"));
    writeAt(painter, bars.topRight() - QPointF(0, 2), Qt::AlignRight | Qt::AlignBottom, shortNumber(aim.shown(best)));
    if (best > worst) {
        writeAt(painter, bars.bottomLeft() + QPointF(0, 2), Qt::AlignLeft | Qt::AlignTop,
                shortNumber(aim.shown(worst)));
    }

    if (living > 1) {
        writeAt(painter, m_field.topLeft() - QPointF(6, 0), Qt::AlignRight | Qt::AlignTop, tr("Best"));
        writeAt(painter, m_field.bottomLeft() - QPointF(6, 0), Qt::AlignRight | Qt::AlignBottom, tr("Worst"));
    }
    writeAt(painter, m_field.bottomLeft() + QPointF(0, 2), Qt::AlignLeft | Qt::AlignTop, QStringLiteral("x1"));
    writeAt(painter, m_field.bottomRight() + QPointF(0, 2), Qt::AlignRight | Qt::AlignTop,
            u'x' + QString::number(shape().length));
    writeAt(painter, {m_field.center().x(), m_field.bottom() + 2}, Qt::AlignHCenter | Qt::AlignTop,
            shape().isBits() ? tr("Genes; a light cell is a one") : tr("Genes; lighter is higher"));
}

} // namespace

std::unique_ptr<PopulationPicture> geneRows(const ProblemFrame& frame, QSizeF size) {
    return std::make_unique<GeneRows>(frame, size);
}

} // namespace lifebench::problems
