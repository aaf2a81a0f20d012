#pragma once

#include "core/models/problems/solution.h"
#include "core/parameters/parameters.h"

namespace lifebench::problems {

/// Whether real genes get simulated binary crossover and polynomial mutation.
bool variesByPolynomials(const Parameters& parameters);

/// Draws, crosses and mutates the genomes of one shape.
class Variation {
public:
    explicit Variation(const Parameters& parameters);

    [[nodiscard]] const Shape& shape() const { return m_shape; }

    [[nodiscard]] Genome drawn(Random& random) const;
    void cross(Genome& genome, const Genome& other, Random& random) const;
    void mutate(Genome& genome, Random& random) const;

private:
    /// In the order of the choices of the parameter `crossover_kind`.
    enum class Crossover : std::uint8_t { Uniform, OnePoint, TwoPoint };

    void swapGenes(Genome& genome, const Genome& other, Random& random) const;
    void blendGenes(Genome& genome, const Genome& other, Random& random) const;
    void mutateGene(Genome& genome, std::size_t gene, Random& random) const;
    [[nodiscard]] double stepFrom(std::size_t gene, double value, Random& random) const;

    Shape m_shape;
    Crossover m_crossover;
    bool m_byPolynomials;
    double m_power; ///< Of those polynomials: the distribution index plus 1.
    double m_mutationSize;
    std::vector<double> m_changeWithin; ///< The chance that any of the next 1, 2, 3, ... genes mutates.
};

} // namespace lifebench::problems
