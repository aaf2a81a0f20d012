#pragma once

#include "core/evolution/algorithm.h"
#include "core/support/packed.h"
#include "core/support/table.h"

namespace lifebench::evolution {

/// The normal distribution that CMA-ES adapts, from one start until it has converged. The weights, the rates and the
/// active update are those of Hansen's tutorial (arXiv:1604.00772), whose symbols the comments give.
class CmaDistribution {
public:
    using Vector = std::vector<double>;

    CmaDistribution(Vector mean, double step, std::size_t children);

    /// Throws InputError unless the bytes hold one with this many genes, and at most this many children.
    static CmaDistribution from(Unpacker& bytes, std::size_t genes, std::size_t mostChildren);
    void appendTo(QByteArray& bytes) const;

    [[nodiscard]] std::size_t children() const { return m_weights.size(); }
    /// By rank. The positive ones add up to 1, and move the mean.
    [[nodiscard]] const Vector& weights() const { return m_weights; }
    [[nodiscard]] std::int64_t generations() const { return m_progress.generations; }

    /// The point to which standard normal numbers `z` lead. The last of them counts along the longest axis.
    [[nodiscard]] Vector pointAt(std::span<const double> z) const;

    /// Learns from the `z` of all children, best first. No gene's deviation grows beyond `widest`.
    /// Returns false once it has converged, and is then of no more use.
    bool adapt(std::span<const std::span<const double>> ranked, double bestFitness, double widest);

private:
    /// The sum of the axes, each times its share. With the shares z, that is B z.
    [[nodiscard]] Vector alongAxes(std::span<const double> shares) const;
    /// y = B D z
    [[nodiscard]] Vector shaped(std::span<const double> z) const;
    void adaptCovariance(std::span<const std::span<const double>> ranked, bool stalls);
    void addToCovariance(const Vector& direction, double weight);
    bool renewAxes();
    bool hasStagnated(double bestFitness);

    // These follow from the counts of genes and children.
    Vector m_weights;
    double m_effective;   ///< mu_eff
    double m_stepRate;    ///< c_sigma
    double m_pathRate;    ///< c_c
    double m_rankOneRate; ///< c_1
    double m_rankMuRate;  ///< c_mu

    struct Progress {
        double step; ///< sigma
        std::int64_t generations = 0;
        double level = 0;            ///< The best fitness of a generation,
        std::int64_t levelSince = 0; ///< and since when it has stayed there.
    } m_progress;
    Vector m_mean;
    Vector m_stepPath;  ///< p_sigma
    Vector m_path;      ///< p_c
    Table m_covariance; ///< The lower triangle of C.
    Table m_axes;       ///< B, by rows, as C was a few generations ago.
    Vector m_lengths;   ///< D, rising.
};

} // namespace lifebench::evolution
