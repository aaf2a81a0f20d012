#include "ui/models/problems/population_picture.h"
#include "ui/view/scene.h"

#include <QPainter>

namespace lifebench::problems {
namespace {

/// One side of the square that the dots lie in.
struct DotAxis {
    QString name;
    double low = 0;
    double high = 1;

    [[nodiscard]] double shareOf(double value) const { return (value - low) / (high - low); }
};

class PopulationDots final : public PopulationPicture {
    Q_DECLARE_TR_FUNCTIONS(lifebench::problems::PopulationDots)

public:
    PopulationDots(const ProblemFrame& frame, QImage landscape, QSizeF size)
        : PopulationPicture(frame, size), m_landscape(std::move(landscape)), m_field(whole()),
          m_axes{axisOf(0), axisOf(1)} {
        if (isLabelled()) {
            const QRectF room = whole().adjusted(leftMargin, textLine + 8, -16, -textLine - 6);
            m_field.setSize({std::min(room.width(), room.height()), std::min(room.width(), room.height())});
            m_field.moveCenter(room.center());
        }
    }

    [[nodiscard]] std::optional<std::size_t> placeAt(QPointF point) const override {
        std::optional<std::size_t> nearest;
        double reach = 16;
        for (std::size_t place = 0; place < ranked().size(); ++place) {
            if (const double gap = QLineF(point, dotOf(place)).length(); gap < reach) {
                reach = gap;
                nearest = place;
            }
        }
        return nearest;
    }

private:
    [[nodiscard]] bool showsObjectives() const { return frame().problem->aim().objectives > 1; }
    /// With one gene, the rank goes down the second axis.
    [[nodiscard]] bool showsRanks() const { return !showsObjectives() && shape().length == 1; }
    [[nodiscard]] DotAxis axisOf(std::size_t side) const;
    [[nodiscard]] QPointF pointAt(double x, double y) const {
        return {m_field.left() + m_axes[0].shareOf(x) * m_field.width(),
                m_field.bottom() - m_axes[1].shareOf(y) * m_field.height()};
    }
    [[nodiscard]] QPointF dotOf(std::size_t place) const;
    [[nodiscard]] QString caption() const;
    void draw(QPainter& painter, std::optional<std::size_t> marked) const override;
    void paintAxes(QPainter& painter) const;
    void paintEllipse(QPainter& painter, const evolution::Ellipse& ellipse) const;

    QImage m_landscape;
    QRectF m_field;
    std::array<DotAxis, 2> m_axes;
};

DotAxis PopulationDots::axisOf(std::size_t side) const {
    if (!showsObjectives()) {
        return side < shape().length
                   ? DotAxis{QStringLiteral("x%1").arg(side + 1), shape().low[side], shape().high[side]}
                   : DotAxis{{}, static_cast<double>(ranked().size()), 0};
    }
    const Aim& aim = frame().problem->aim();
    const double reference = aim.shown(frame().fronts().objectives().reference[side]);
    DotAxis axis{QStringLiteral("f%1").arg(side + 1), reference, reference};
    for (const SolutionPtr& each : ranked()) {
        if (each->score != evolution::unfit) {
            axis.low = std::min(axis.low, aim.shown(each->objectives[side]));
            axis.high = std::max(axis.high, aim.shown(each->objectives[side]));
        }
    }
    const double margin = axis.high > axis.low ? (axis.high - axis.low) / 25 : 1 + std::abs(reference);
    return {axis.name, axis.low - margin, axis.high + margin};
}

QPointF PopulationDots::dotOf(std::size_t place) const {
    const Solution& solution = *ranked()[place];
    if (!showsObjectives()) {
        const std::vector<double>& genes = solution.genome.reals;
        return pointAt(genes[0], showsRanks() ? static_cast<double>(place) + 0.5 : genes[1]);
    }
    const Aim& aim = frame().problem->aim();
    return solution.score == evolution::unfit
               ? QPointF(-100, -100)
               : pointAt(aim.shown(solution.objectives[0]), aim.shown(solution.objectives[1]));
}

void PopulationDots::draw(QPainter& painter, std::optional<std::size_t> marked) const {
    if (isLabelled()) {
        paintAxes(painter);
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    showsObjectives() ? painter.fillRect(m_field, QColor(zeroColor)) : painter.drawImage(m_field, m_landscape);
    if (frame().ellipse && !showsObjectives()) {
        paintEllipse(painter, *frame().ellipse);
    }
    const int shown = static_cast<int>(std::min<std::size_t>(ranked().size(), 2000));
    const double radius = isLabelled() && shown <= 500 ? 3.2 : 1.8;
    painter.setPen(QPen(QColor(Look::night), radius / 4));
    painter.setBrush(QColor(dotColor));
    for (int dot = shown - 1; dot >= 0; --dot) {
        painter.drawEllipse(dotOf(sampled(dot, shown, ranked().size())), radius, radius);
    }
    if (marked) {
        painter.setPen(QPen(QColor(dotColor), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(dotOf(*marked), 8, 8);
    }
}

void PopulationDots::paintEllipse(QPainter& painter, const evolution::Ellipse& ellipse) const {
    const auto outlineAt = [&](double deviations) {
        constexpr int corners = 72;
        QPolygonF outline;
        for (int corner = 0; corner < corners; ++corner) {
            const QPointF along = QLineF::fromPolar(deviations, 360.0 * corner / corners).p2();
            outline << pointAt(ellipse.centre[0] + ellipse.major[0] * along.x() + ellipse.minor[0] * along.y(),
                               ellipse.centre[1] + ellipse.major[1] * along.x() + ellipse.minor[1] * along.y());
        }
        return outline;
    };
    painter.save();
    painter.setClipRect(m_field);
    painter.setBrush(Qt::NoBrush);
    // A dark edge keeps the lines visible on the light peaks.
    for (const QPen& pen : {QPen(QColor(Look::night), 3.2), QPen(QColor(oneColor), 1.6)}) {
        painter.setPen(pen);
        painter.drawPolygon(outlineAt(1));
        painter.setPen(QPen(pen.color(), pen.widthF() / 2));
        painter.drawPolygon(outlineAt(2));
    }
    painter.restore();
}

QString PopulationDots::caption() const {
    if (showsObjectives()) {
        return frame().problem->aim().isCost ? tr("Lower is better") : tr("Higher is better");
    }
    if (frame().ellipse) {
        return tr("Lighter is fitter. The ellipses show where the next children are drawn");
    }
    if (shape().length <= 2) {
        return tr("Lighter is fitter");
    }
    const auto areAlike = [](const std::vector<double>& ends) {
        return std::equal(ends.begin() + 3, ends.end(), ends.begin() + 2);
    };
    return areAlike(shape().low) && areAlike(shape().high)
               ? tr("Lighter is fitter, with the other genes at %1")
                     .arg(shortNumber(shape().nearest(2, shape().low[2] + shape().range(2) / 2)))
               : tr("Lighter is fitter, with the other genes in the middle of their ranges");
}

void PopulationDots::paintAxes(QPainter& painter) const {
    const QPointF below(0, 4);
    const QPointF beside(-6, 0);
    writeAt(painter, m_field.bottomLeft() + below, Qt::AlignLeft | Qt::AlignTop, shortNumber(m_axes[0].low));
    writeAt(painter, m_field.bottomRight() + below, Qt::AlignRight | Qt::AlignTop, shortNumber(m_axes[0].high));
    writeAt(painter, QPointF(m_field.center().x(), m_field.bottom()) + below, Qt::AlignHCenter | Qt::AlignTop,
            m_axes[0].name);
    writeAt(painter, m_field.bottomLeft() + beside, Qt::AlignRight | Qt::AlignBottom,
            showsRanks() ? tr("Worst") : shortNumber(m_axes[1].low));
    writeAt(painter, m_field.topLeft() + beside, Qt::AlignRight | Qt::AlignTop,
            showsRanks() ? tr("Best") : shortNumber(m_axes[1].high));
    writeAt(painter, QPointF(m_field.left(), m_field.center().y()) + beside, Qt::AlignRight | Qt::AlignVCenter,
            m_axes[1].name);
    writeAt(painter, {m_field.center().x(), m_field.top() - 4}, Qt::AlignHCenter | Qt::AlignBottom, caption());
}

} // namespace

std::unique_ptr<PopulationPicture> populationDots(const ProblemFrame& frame, const QImage& landscape, QSizeF size) {
    return std::make_unique<PopulationDots>(frame, landscape, size);
}

} // namespace lifebench::problems
