#pragma once

#include "core/base/Error.h"
#include "core/base/ProvenanceText.h"
#include "core/models/Architecture.h"
#include "core/models/InputDistribution.h"
#include "core/nn/Safetensors.h"
#include "core/spatial/Layout.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cstdint>
#include <memory>
#include <optional>

namespace micmend {

/// Converts between dB and normalized network units. The parameters are shared by all channels and clips,
/// which preserves the inter-channel level differences that encode source position.
struct FeatureNormalization {
    Eigen::ArrayXf bandMeanDb;
    Eigen::ArrayXf bandScaleDb;

    /// The autoencoder ends in a ReLU, so its target is its normalized input plus this offset.
    float outputOffset = 0;

    /// Normalizes the row of one `band`, because Eigen does not vectorize a row-wise broadcast.
    template <typename Row>
    [[nodiscard]] auto normalizeInput(const Row& levelsDb, Index band) const
    {
        return (levelsDb - bandMeanDb[band]) * (1 / bandScaleDb[band]);
    }
    [[nodiscard]] FeatureMatrix normalizeInput(FeatureMatrix values) const
    {
        for (Index band = 0; band < values.rows(); ++band)
            values.row(band) = normalizeInput(values.row(band), band);
        return values;
    }
    [[nodiscard]] FeatureMatrix denormalizeOutput(FeatureMatrix values) const
    {
        for (Index band = 0; band < values.rows(); ++band)
            values.row(band) = (values.row(band) - outputOffset) * bandScaleDb[band] + bandMeanDb[band];
        return values;
    }
};

/// Losses at one training step: cross-entropy for a classifier, otherwise MSE in dB² plus any auxiliary
/// terms.
struct LossRecord {
    Index step = 0; ///< completed steps
    double trainingLoss = 0;
    double validationLoss = 0;
};

QJsonArray toJson(const std::vector<LossRecord>& lossCurve);
std::vector<LossRecord> parseLossCurve(const QJsonValue& json);

/// Training provenance and validation metrics of a model.
struct ModelCard {
    QString trainingDataDescription;
    QString credits;
    QStringList commands;
    QStringList sessions;                              ///< training sessions, as `provenance-id/session`
    QJsonObject scores;                                ///< metrics on the validation sessions
    std::vector<LossRecord> lossCurve = {};            ///< of the most recent training run
    std::vector<std::uint64_t> audioFingerprints = {}; ///< of the training clips, sorted
};

struct UserModel;

struct Model {
    static constexpr int formatVersion = 1;

    QString name; ///< file name without the extension
    Architecture architecture;
    Layout layout = Layout::Distributed;
    Index channelCount = 0;
    QStringList classes;
    LogMelConfig featureConfig;
    FeatureNormalization normalization;
    QString stoppingRule; ///< the autoencoder's default, in the syntax of parseStoppingRule()
    ModelCard card;
    TensorMap weights;
    QList<int> nodes = {}; ///< in the distributed layout, the node of each channel; empty if unknown
    std::optional<InputDistribution> inputDistribution = {}; ///< for a classifier's out-of-distribution test
    std::shared_ptr<const UserModel> userModel = nullptr;    ///< a user's own code, in place of `weights`

    /// Throws Error unless the architecture is a network.
    [[nodiscard]] Graph buildGraph() const
    {
        if (!architecture.isNetwork())
            throw Error(Tr::tr("%1 is not a neural network.").arg(name));
        return architecture.buildGraph(channelCount, classes.size());
    }

    [[nodiscard]] bool acceptsChannelCount(Index inputChannelCount) const
    {
        return architecture.acceptsAnyChannelCount || architecture.isPerChannel ||
               inputChannelCount == channelCount;
    }

    /// Builds the graph including the regression branch, if `weights` contains it. The graph's output is then
    /// the regression output.
    [[nodiscard]] Graph buildFullGraph() const;
    [[nodiscard]] bool hasRegressionBranch() const;
    void removeRegressionBranch();

    /// Returns the model name and its training data, or the version of a user's model, for display next to
    /// results.
    [[nodiscard]] QString formatProvenance() const;

    /// Throws Error unless `file` holds a complete model with a supported format version.
    static Model fromSafetensors(Safetensors file);
    [[nodiscard]] Safetensors toSafetensors() const;
};

using ModelPtr = std::shared_ptr<const Model>;

/// Returns the tensors that a kernel-ridge `model` must have.
std::vector<TensorSpec> getKernelRidgeTensorSpecs(const Model& model);

ModelPtr loadModel(const QString& path);
void saveModel(const Model& model, const QString& path);

} // namespace micmend
