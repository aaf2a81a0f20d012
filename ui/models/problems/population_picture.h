#pragma once

#include "core/models/problems/solver.h"

#include <QImage>

class QPainter;

namespace lifebench::problems {

/// The landscape over two numeric genes, lighter where it is fitter. It may take a second. Null for other problems.
QImage landscapeImage(const Solver& solver, const Interrupt& interrupt);

/// A population as it is drawn. It may be drawn on any thread, and the frame must outlive it.
class PopulationPicture {
public:
    /// In the way that suits its problem. A small one has no labels.
    static std::unique_ptr<PopulationPicture> of(const ProblemFrame& frame, const QImage& landscape, QSizeF size);

    virtual ~PopulationPicture() = default;

    /// `marked` is a place in the ranking.
    void paint(QPainter& painter, std::optional<std::size_t> marked = std::nullopt, bool withGround = true) const;
    /// The place in the ranking of whoever is drawn at this point.
    [[nodiscard]] virtual std::optional<std::size_t> placeAt(QPointF /*point*/) const { return std::nullopt; }

protected:
    static constexpr QRgb zeroColor = 0xff1c2740;
    static constexpr QRgb oneColor = 0xffffd166;
    static constexpr QRgb inkColor = 0xffc9ced8;
    static constexpr QRgb barColor = 0xff56b4e9;
    static constexpr QRgb dotColor = 0xffff7a33;
    static constexpr double textLine = 18;
    static constexpr double leftMargin = 58;

    PopulationPicture(const ProblemFrame& frame, QSizeF size) : m_frame(frame), m_whole({}, size) {}

    static QString shortNumber(double value);
    /// Text that stands against a point, on the side that `alignment` names.
    static void writeAt(QPainter& painter, QPointF point, Qt::Alignment alignment, const QString& text);
    /// One of `count` things for each of `shown` places, evenly spread from the first.
    static std::size_t sampled(int index, int shown, std::size_t count) {
        return static_cast<std::size_t>(index) * count / static_cast<std::size_t>(shown);
    }

    [[nodiscard]] const ProblemFrame& frame() const { return m_frame; }
    [[nodiscard]] const std::vector<SolutionPtr>& ranked() const { return m_frame.population.ranked; }
    [[nodiscard]] const Shape& shape() const { return m_frame.problem->shape(); }
    [[nodiscard]] QRectF whole() const { return m_whole; }
    [[nodiscard]] bool isLabelled() const { return m_whole.width() >= 320 && m_whole.height() >= 200; }

private:
    /// On the ground, with the pen and the font set for text.
    virtual void draw(QPainter& painter, std::optional<std::size_t> marked) const = 0;

    const ProblemFrame& m_frame;
    QRectF m_whole;
};

/// Each individual as a row of its genes, with the best at the top.
std::unique_ptr<PopulationPicture> geneRows(const ProblemFrame& frame, QSizeF size);
/// Each as a dot on the landscape of its first two genes, or else at its first two objectives.
std::unique_ptr<PopulationPicture> populationDots(const ProblemFrame& frame, const QImage& landscape, QSizeF size);
/// The items that one of them has packed, and those that it has left out.
std::unique_ptr<PopulationPicture> sackPicture(const ProblemFrame& frame, QSizeF size);

} // namespace lifebench::problems
