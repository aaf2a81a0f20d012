#include "core/support/eigensystem.h"

// Vector instructions would add in an order that depends on their width. This solver uses no product of two
// matrices, whose blocks would depend on the size of the cache, and no function but the square root.
#define EIGEN_DONT_VECTORIZE
#include <Eigen/Eigenvalues>

namespace lifebench {

std::optional<Eigensystem> eigensystemOf(const Table& symmetric) {
    const int size = symmetric.rows();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(
        Eigen::Map<const Eigen::MatrixXd>(symmetric.cells().data(), size, size).transpose());
    if (solver.info() != Eigen::Success) {
        return std::nullopt;
    }
    return Eigensystem{
        {solver.eigenvalues().begin(), solver.eigenvalues().end()},
        Table::generate(size, size, [&](int axis, int gene) { return solver.eigenvectors()(gene, axis); })};
}

} // namespace lifebench
