#pragma once

#include "core/models/problems/solver.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QSpinBox;

namespace lifebench::problems {

/// Tells of whoever holds one rank: its fitness, its parents and its genes.
class SolutionInspector : public QWidget {
    Q_OBJECT

public:
    SolutionInspector();

    void setFrame(std::shared_ptr<const ProblemFrame> frame);
    /// In the ranking, from 0.
    [[nodiscard]] std::size_t place() const;
    void setPlace(std::size_t place);

Q_SIGNALS:
    void placeChanged();

private:
    void refresh();

    std::shared_ptr<const ProblemFrame> m_frame;
    QSpinBox* m_rank;
    QLabel* m_facts;
    QPlainTextEdit* m_genes;
};

/// A fitness or a cost for a person to read.
QString fitnessText(double fitness);
/// Bits in groups of ten, a permutation in one line, or a line for each number.
QString genesText(const Genome& genome, const Shape& shape);

} // namespace lifebench::problems
