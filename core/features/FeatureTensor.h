#pragma once

#include "core/base/IndexRange.h"

#include <Eigen/Core>

#include <vector>

namespace micmend {

/// Bands × frames, each band contiguous.
using FeatureMatrix = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// One weight per frame.
using FrameWeights = Eigen::Array<float, 1, Eigen::Dynamic>;

/// Returns each band's quantile over frames, at `fraction` (0 to 1).
Eigen::ArrayXf computeBandQuantiles(const FeatureMatrix& values, double fraction);

struct TensorShape {
    Index channelCount = 0;
    Index bandCount = 0;
    Index frameCount = 0;

    [[nodiscard]] Index getElementCount() const { return channelCount * bandCount * frameCount; }
    auto operator<=>(const TensorShape&) const = default;
};

/// Channels × bands × frames in C order: log-mel features in dB, or a network's input or output.
class FeatureTensor {
public:
    FeatureTensor() = default;
    explicit FeatureTensor(TensorShape shape)
        : m_shape(shape), m_values(Eigen::ArrayXf::Zero(shape.getElementCount()))
    {
    }

    [[nodiscard]] const TensorShape& getShape() const { return m_shape; }
    [[nodiscard]] Index getChannelCount() const { return m_shape.channelCount; }
    [[nodiscard]] Index getBandCount() const { return m_shape.bandCount; }
    [[nodiscard]] Index getFrameCount() const { return m_shape.frameCount; }

    Eigen::Map<Eigen::ArrayXf> getValues() { return {m_values.data(), m_values.size()}; }
    [[nodiscard]] const Eigen::ArrayXf& getValues() const { return m_values; }

    Eigen::Map<FeatureMatrix> operator[](Index channel)
    {
        return {m_values.data() + channel * getBandCount() * getFrameCount(), getBandCount(),
                getFrameCount()};
    }
    Eigen::Map<const FeatureMatrix> operator[](Index channel) const
    {
        return {m_values.data() + channel * getBandCount() * getFrameCount(), getBandCount(),
                getFrameCount()};
    }

    [[nodiscard]] FeatureTensor sliceFrames(IndexRange frameRange) const
    {
        FeatureTensor result({getChannelCount(), getBandCount(), frameRange.getLength()});
        for (Index channel = 0; channel < getChannelCount(); ++channel)
            result[channel] = (*this)[channel].middleCols(frameRange.begin, frameRange.getLength());
        return result;
    }

    /// Returns the channels `channelIndices`, in that order.
    [[nodiscard]] FeatureTensor selectChannels(const std::vector<Index>& channelIndices) const
    {
        FeatureTensor result({std::ssize(channelIndices), getBandCount(), getFrameCount()});
        for (Index index = 0; index < result.getChannelCount(); ++index)
            result[index] = (*this)[channelIndices[index]];
        return result;
    }

private:
    TensorShape m_shape;
    Eigen::ArrayXf m_values;
};

} // namespace micmend
