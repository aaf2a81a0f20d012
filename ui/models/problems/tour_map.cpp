#include "ui/models/problems/tour_map.h"

#include "core/models/problems/problem_metrics.h"
#include "core/models/problems/salesman.h"
#include "ui/view/scene.h"

#include <QPainter>

namespace lifebench::problems {

TourMap::TourMap(const ProblemFrame& frame, QSizeF size) : PopulationPicture(frame, size) {
    moveCities(citiesOf(frame.problem->parameters()));
    const QRectF land = m_cities.boundingRect();
    const QRectF room = isLabelled() ? whole().adjusted(16, 2 * textLine, -16, -14) : whole().adjusted(4, 4, -4, -4);
    const double extent = std::max(land.width() / room.width(), land.height() / room.height());
    const double scale = std::isnormal(extent) ? 1 / extent : 1;
    m_toPicture.translate(room.center().x(), room.center().y())
        .scale(scale, -scale)
        .translate(-land.center().x(), -land.center().y());
}

void TourMap::moveCities(const Table& cities) {
    if (static_cast<std::size_t>(cities.rows()) == shape().length) {
        m_cities.clear();
        for (int city = 0; city < cities.rows(); ++city) {
            m_cities << QPointF(cities.at(city, 0), cities.at(city, 1));
        }
    }
}

void TourMap::draw(QPainter& painter, std::optional<std::size_t> marked) const {
    const QPolygonF dots = m_toPicture.map(m_cities);
    // Thousands of long, smooth lines would take far longer than a frame.
    const bool isFine = dots.size() <= 300;
    painter.setRenderHint(QPainter::Antialiasing, isFine);
    paintOtherLegs(painter, dots);

    const std::vector<double>& tour = ranked()[marked.value_or(0)]->genome.reals;
    painter.setPen(QPen(QColor(oneColor), isFine && isLabelled() ? 2 : 0));
    for (double from = tour.back(); const double to : tour) {
        painter.drawLine(dots[static_cast<qsizetype>(std::exchange(from, to))], dots[static_cast<qsizetype>(to)]);
    }
    const double radius = isFine && isLabelled() ? 4 : 1.2;
    painter.setPen(isFine ? QPen(QColor(Look::night), radius / 4) : QPen(Qt::NoPen));
    painter.setBrush(Qt::white);
    for (const QPointF dot : dots) {
        painter.drawEllipse(dot, radius, radius);
    }
}

void TourMap::paintOtherLegs(QPainter& painter, const QPolygonF& dots) const {
    constexpr std::size_t mostLegs = 3000;
    const auto shown = static_cast<int>(std::min(ranked().size(), mostLegs / shape().length));
    if (shown < 2) {
        return;
    }
    Solutions sample;
    for (int index = 0; index < shown; ++index) {
        sample.ranked.push_back(ranked()[sampled(index, shown, ranked().size())]);
    }
    for (const Leg& leg : legsOf(sample)) {
        QColor color(barColor);
        color.setAlphaF(static_cast<float>(0.08 + 0.7 * leg.tours / shown));
        painter.setPen(QPen(color, 0));
        painter.drawLine(dots[leg.from], dots[leg.to]);
    }
}

} // namespace lifebench::problems
