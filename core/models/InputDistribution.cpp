#include "core/models/InputDistribution.h"

#include "core/base/Error.h"
#include "core/base/Json.h"

namespace micmend {
namespace {

QJsonArray writeColumns(const Eigen::MatrixXf& matrix)
{
    QJsonArray columns;
    for (const auto& column : matrix.colwise()) {
        QJsonArray values;
        for (const float value : column)
            values.append(toJsonNumber(value));
        columns.append(values);
    }
    return columns;
}

/// Returns an empty matrix unless every column has `rowCount` finite values.
Eigen::MatrixXf readColumns(const QJsonArray& columns, Index rowCount)
{
    if (std::ranges::any_of(columns, [&](const auto& column) { return column.toArray().size() != rowCount; }))
        return {};
    Eigen::MatrixXf matrix(rowCount, columns.size());
    for (Index column = 0; column < matrix.cols(); ++column) {
        const QJsonArray values = columns[column].toArray();
        for (Index row = 0; row < rowCount; ++row)
            matrix(row, column) = static_cast<float>(values[row].toDouble(qQNaN()));
    }
    return matrix.allFinite() ? matrix : Eigen::MatrixXf();
}

QJsonObject writeRegion(const GaussianRegion& region)
{
    return {{"whitening", writeColumns(region.whitening)},
            {"means", writeColumns(region.means)},
            {"threshold", toJsonNumber(region.threshold)}};
}

GaussianRegion readRegion(const QJsonValue& distribution, const QString& key, Index size)
{
    if (size == 0)
        return {};
    const QJsonValue json = distribution[key];
    GaussianRegion region{readColumns(json["whitening"].toArray(), size),
                          readColumns(json["means"].toArray(), size),
                          static_cast<float>(json["threshold"].toDouble())};
    if (region.whitening.cols() != size || region.means.cols() == 0 || region.threshold <= 0) {
        throw Error(Tr::tr("Metadata field “input_distribution” has an invalid “%1” entry; expected a %2 × "
                           "%2 matrix, means of %2 values and a positive threshold.")
                        .arg(key, QString::number(size)));
    }
    return region;
}

} // namespace

float GaussianRegion::computeRelativeDistance(const Eigen::VectorXf& vector) const
{
    if (vector.size() == 0)
        return 0;
    const Eigen::VectorXf whitened = whitening * vector;
    return (means.colwise() - whitened).colwise().squaredNorm().minCoeff() / threshold;
}

float InputDistribution::computeRelativeDistance(const ClipDescriptor& descriptor) const
{
    return std::max(spectral.computeRelativeDistance(descriptor.spectral),
                    spatial.computeRelativeDistance(descriptor.spatial));
}

QJsonObject InputDistribution::toJson() const
{
    return {{"spectral", writeRegion(spectral)}, {"spatial", writeRegion(spatial)}};
}

InputDistribution InputDistribution::fromJson(const QJsonValue& json, Index channelCount)
{
    return {readRegion(json, "spectral", ClipDescriptor::spectralSize),
            readRegion(json, "spatial", ClipDescriptor::getSpatialSize(channelCount))};
}

} // namespace micmend
