#include "core/models/problems/knapsack.h"
#include "core/models/problems/problem_metrics.h"
#include "ui/models/problems/population_picture.h"
#include "ui/widgets/colors.h"

#include <QPainter>
#include <numeric>

namespace lifebench::problems {
namespace {

/// Two shelves of items, each as wide as it is heavy and as tall as it is valuable, the best bargains first.
class SackPicture final : public PopulationPicture {
    Q_DECLARE_TR_FUNCTIONS(lifebench::problems::SackPicture)

public:
    SackPicture(const ProblemFrame& frame, QSizeF size)
        : PopulationPicture(frame, size), m_sack(frame.problem->parameters()), m_order(m_sack.items.size()),
          m_shares(sharesOfOnes(frame.population, shape())) {
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_sort(m_order, std::greater(), [this](std::size_t item) {
            return static_cast<double>(m_sack.items[item].value) / m_sack.items[item].weight;
        });
    }

private:
    void draw(QPainter& painter, std::optional<std::size_t> marked) const override;
    void paintItems(QPainter& painter, const Genome& genome, bool packed, const QRectF& sack) const;

    Knapsack m_sack;
    std::vector<std::size_t> m_order;
    std::vector<double> m_shares;
};

void SackPicture::draw(QPainter& painter, std::optional<std::size_t> marked) const {
    const Genome& genome = ranked()[marked.value_or(0)]->genome;
    const Knapsack::Item load = m_sack.loadOf(genome);
    const double heading = isLabelled() ? textLine + 14 : 4;
    const double side = isLabelled() ? 20 : 4;
    const double room = std::max(m_sack.room, 1);
    const double widest = std::max({1.15, load.weight / room, (2 * room + 1 - load.weight) / room});
    const QRectF sack(side, heading, (whole().width() - 2 * side) / widest, (whole().height() - side) / 2 - heading);
    const QRectF shelf = sack.translated(0, sack.height() + heading);
    if (isLabelled()) {
        const QString contents =
            load.weight > m_sack.room
                ? tr("In the sack: too heavy, with a weight of %L2 where %L3 fits. Its value of %L1 is lost")
                : tr("In the sack: a value of %L1, with a weight of %L2 where %L3 fits");
        writeAt(painter, sack.topLeft() - QPointF(0, 4), Qt::AlignLeft | Qt::AlignBottom,
                contents.arg(load.value).arg(load.weight).arg(m_sack.room));
        writeAt(painter, shelf.topLeft() - QPointF(0, 2), Qt::AlignLeft | Qt::AlignBottom,
                tr("Left out. The more of the population pack an item, the yellower it is"));
    }
    painter.fillRect(sack, QColor(zeroColor));
    painter.setRenderHint(QPainter::Antialiasing);
    paintItems(painter, genome, true, sack);
    paintItems(painter, genome, false, shelf);
    painter.setPen(QPen(QColor(load.weight > m_sack.room ? dotColor : inkColor), 2));
    painter.drawPolyline(QPolygonF({sack.topLeft(), sack.bottomLeft(), sack.bottomRight(), sack.topRight()}));
}

void SackPicture::paintItems(QPainter& painter, const Genome& genome, bool packed, const QRectF& sack) const {
    const double scale = sack.width() / std::max(m_sack.room, 1);
    const double gap = std::min(1.5, 5 * scale);
    double left = sack.left();
    for (const std::size_t item : m_order) {
        if (bitAt(genome, item) == packed) {
            const double width = m_sack.items[item].weight * scale;
            const double height = m_sack.items[item].value * (sack.height() - 6) / 100;
            painter.fillRect(
                QRectF(left, sack.bottom() - 1 - height, std::max(width - gap, width / 2), height),
                blended(QColor(barColor).darker(140), QColor(oneColor), static_cast<float>(m_shares[item])));
            left += width;
        }
    }
}

} // namespace

std::unique_ptr<PopulationPicture> sackPicture(const ProblemFrame& frame, QSizeF size) {
    return std::make_unique<SackPicture>(frame, size);
}

} // namespace lifebench::problems
