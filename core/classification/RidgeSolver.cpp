#include "core/classification/RidgeSolver.h"

#include <Eigen/Cholesky>
#include <oneapi/dnnl/dnnl.hpp>

namespace micmend {
namespace {

using Eigen::MatrixXf;

/// Sets `result` to `scale` × op(`left`) × op(`right`) + `resultScale` × `result`. Each operation is 'N' for
/// the matrix or 'T' for its transpose. oneDNN is row-major, so it computes the transposed product.
void multiplyMatrices(Eigen::Ref<MatrixXf> result, char leftOperation, const MatrixView& left,
                      char rightOperation, const MatrixView& right, float scale = 1, float resultScale = 0)
{
    dnnl::error::wrap_c_api(dnnl_sgemm(rightOperation, leftOperation, result.cols(), result.rows(),
                                       leftOperation == 'T' ? left.rows() : left.cols(), scale, right.data(),
                                       right.outerStride(), left.data(), left.outerStride(), resultScale,
                                       result.data(), result.outerStride()),
                            "dnnl_sgemm failed");
}

/// Replaces the positive definite `matrix` = L Lᵀ by the lower triangular L⁻¹. The recursion on blocks leaves
/// nearly all operations to oneDNN, which is several times faster than Eigen's portable code.
void invertCholeskyFactor(Eigen::Ref<MatrixXf> matrix)
{
    constexpr Index maxDirectSize = 48;
    const Index size = matrix.rows();
    if (size <= maxDirectSize) {
        const Eigen::LLT<MatrixXf> cholesky(matrix);
        matrix = cholesky.matrixL().solve(MatrixXf::Identity(size, size));
        return;
    }
    const Index head = size / 2;
    const Index tail = size - head;
    auto first = matrix.topLeftCorner(head, head);
    auto cross = matrix.bottomLeftCorner(tail, head);
    auto second = matrix.bottomRightCorner(tail, tail);
    MatrixXf product(tail, head);
    invertCholeskyFactor(first);
    multiplyMatrices(product, 'N', cross, 'T', first);           // L₂₁
    multiplyMatrices(second, 'N', product, 'T', product, -1, 1); // the Schur complement
    invertCholeskyFactor(second);
    multiplyMatrices(cross, 'N', product, 'N', first);
    multiplyMatrices(product, 'N', second, 'N', cross, -1);
    cross = product;
    matrix.topRightCorner(head, tail).setZero();
}

/// Returns `matrix`⁻¹ × `rightSide`, and overwrites `matrix` as invertCholeskyFactor() does.
MatrixXf solveInPlace(MatrixXf& matrix, const MatrixView& rightSide)
{
    invertCholeskyFactor(matrix);
    MatrixXf intermediate(rightSide.rows(), rightSide.cols());
    multiplyMatrices(intermediate, 'N', matrix, 'N', rightSide);
    return multiplyTransposed(matrix, intermediate);
}

} // namespace

MatrixXf multiplyTransposed(const MatrixView& left, const MatrixView& right)
{
    MatrixXf result(left.cols(), right.cols());
    multiplyMatrices(result, 'T', left, 'N', right);
    return result;
}

RidgeSolution solveRidge(MatrixXf kernel, float ridge, const MatrixXf& targets,
                         const std::vector<IndexRange>& groups)
{
    kernel.diagonal().array() += ridge;
    RidgeSolution solution{solveInPlace(kernel, targets), targets};
    // A group's held-out residuals are the inverse of its block of (K + ridge I)⁻¹ times its coefficients.
    for (const IndexRange group : groups) {
        const auto columns =
            kernel.block(group.begin, group.begin, kernel.rows() - group.begin, group.getLength());
        MatrixXf inverseBlock = multiplyTransposed(columns, columns);
        solution.heldOutPredictions.middleRows(group.begin, group.getLength()) -=
            solveInPlace(inverseBlock, solution.coefficients.middleRows(group.begin, group.getLength()));
    }
    return solution;
}

} // namespace micmend
