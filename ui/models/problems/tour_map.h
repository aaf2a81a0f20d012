#pragma once

#include "ui/models/problems/population_picture.h"

#include <QTransform>

namespace lifebench::problems {

inline bool hasCities(const Solver& solver) {
    return solver.kind().key == u"tsp";
}

/// One tour over the faint legs of all the others.
class TourMap final : public PopulationPicture {
public:
    /// It fits the frame's own cities.
    TourMap(const ProblemFrame& frame, QSizeF size);

    /// From a city's x and y to the picture.
    [[nodiscard]] const QTransform& toPicture() const { return m_toPicture; }
    void setToPicture(const QTransform& toPicture) { m_toPicture = toPicture; }
    /// Draws them in other places, if they are as many.
    void moveCities(const Table& cities);

private:
    void draw(QPainter& painter, std::optional<std::size_t> marked) const override;
    void paintOtherLegs(QPainter& painter, const QPolygonF& dots) const;

    QPolygonF m_cities;
    QTransform m_toPicture;
};

} // namespace lifebench::problems
