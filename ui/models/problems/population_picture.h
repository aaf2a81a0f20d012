#pragma once

#include "core/models/problems/solver.h"

#include <QImage>

class QPainter;

namespace lifebench::problems {

/// The landscape of a real-valued problem, lighter where it is fitter. It may take a second. Null for bits.
QImage landscapeImage(const Solver& solver, const Interrupt& interrupt);

/// A population as it is drawn: bits as rows, best at the top, and reals as dots on their landscape.
/// It may be drawn on any thread, and the frame must outlive it.
class PopulationPicture {
public:
    /// A small one has no labels.
    PopulationPicture(const ProblemFrame& frame, QImage landscape, QSizeF size);

    void paint(QPainter& painter, std::optional<std::size_t> marked = std::nullopt) const;
    /// The place in the ranking of whoever is drawn at this point.
    [[nodiscard]] std::optional<std::size_t> placeAt(QPointF point) const;

private:
    Q_DECLARE_TR_FUNCTIONS(lifebench::problems::PopulationPicture)

    [[nodiscard]] QPointF dotOf(std::size_t place) const;
    [[nodiscard]] QRectF rowOf(std::size_t place) const;
    void paintBits(QPainter& painter) const;
    void paintBitMargins(QPainter& painter) const;
    void paintDots(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;

    const Solutions& m_search;
    const Shape& m_shape;
    QImage m_landscape;
    QRectF m_whole;
    bool m_isLabelled;
    QRectF m_field; ///< Where the genes are.
};

} // namespace lifebench::problems
