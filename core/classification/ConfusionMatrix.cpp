#include "core/classification/ConfusionMatrix.h"

namespace micmend {

ConfusionMatrix ConfusionMatrix::createZeroMatrix(Index classCount)
{
    return {Eigen::ArrayXXd::Zero(classCount, classCount)};
}

ConfusionMatrix ConfusionMatrix::fromJson(const QJsonValue& json, Index classCount)
{
    return {Eigen::ArrayXXd::NullaryExpr(
        classCount, classCount, [&](Index row, Index column) { return json[row][column].toDouble(); })};
}

QJsonArray ConfusionMatrix::toJson() const
{
    QJsonArray rows;
    for (const auto& row : counts.rowwise())
        rows.append(toJsonArray(row));
    return rows;
}

Eigen::ArrayXd ConfusionMatrix::getSupport() const
{
    return counts.rowwise().sum();
}

Eigen::ArrayXd ConfusionMatrix::getPredictionCounts() const
{
    return counts.colwise().sum().transpose();
}

Eigen::ArrayXXd ConfusionMatrix::computeRowPercentages() const
{
    return 100 * (counts.colwise() / getSupport().max(1));
}

Eigen::ArrayXXd ConfusionMatrix::computeColumnPercentages() const
{
    return 100 * (counts.rowwise() / getPredictionCounts().max(1).transpose());
}

Eigen::ArrayXd ConfusionMatrix::computeF1() const
{
    return 200 * counts.matrix().diagonal().array() / (getSupport() + getPredictionCounts()).max(1);
}

double ConfusionMatrix::computeMacroF1() const
{
    return computeF1().sum() / static_cast<double>(std::max<Index>(1, (getSupport() > 0).count()));
}

} // namespace micmend
