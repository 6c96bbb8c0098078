#pragma once

#include "core/features/LogMelConfig.h"
#include "core/nn/Graph.h"

#include <QStringList>

namespace micmend {

/// The task of a network, which determines its loss function and how it is run.
enum class ModelTask {
    Reconstruction, ///< reproduces its input
    Imputation,     ///< corrects the mean imputation of masked channels
    Classification  ///< outputs one logit per class
};

/// Input and output length of the regression branch, in frames: exactly one 10 s clip.
inline constexpr Index regressionFrameCount = 997;

/// Radius of the autoencoder's receptive field, in frames.
inline constexpr Index autoencoderReceptiveRadius = 56;

/// The classifier that is fitted on a data set's labels. It is not a network, and no model of it is bundled.
inline constexpr auto kernelRidgeName = "kernel-ridge";

/// The bundled autoencoder that was trained only to reconstruct its input, as by Shiroma et al.
inline constexpr auto paperAutoencoderName = "autoencoder-paper";

struct Architecture {
    QString name;
    ModelTask task = ModelTask::Classification;
    Index frameMultiple = 1; ///< the input length is padded to a multiple of this
    Index minFrameCount = 1; ///< minimum input length after padding
    bool acceptsAnyChannelCount = false;
    bool isPerChannel = false; ///< classifies each channel separately and averages the posteriors
    LogMelConfig featureConfig = recoveryLogMelConfig;
    Graph (*buildGraph)(Index channelCount, Index classCount) = nullptr;

    /// Builds the nodes of buildGraph, followed by a branch that predicts the features of the separated
    /// source. Null if the architecture has no regression branch.
    Graph (*buildGraphWithRegression)(Index channelCount, Index classCount) = nullptr;

    [[nodiscard]] bool isNetwork() const { return buildGraph != nullptr; }
};

// Defined in architectures/.
Architecture makeAutoencoderArchitecture();
Architecture makeConvMixerArchitecture();
Architecture makeDcaseBaselineArchitecture();
Architecture makeCnnArchitecture();
Architecture makeSharedCnnArchitecture();
Architecture makePsCnnArchitecture();
Architecture makeMaskedArchitecture();
Architecture makeGeneralMaskedArchitecture();
Architecture makeKernelRidgeArchitecture();

/// Throws Error if `name` is not in getArchitectureNames(), which lists only the networks.
const Architecture& findArchitecture(const QString& name);
QStringList getArchitectureNames();
QStringList getClassifierNames();

/// Returns the names that select a bundled model: those of the architectures, and paperAutoencoderName.
QStringList getBundledModelNames();

/// Ends the name under which a study records a function that was given to the Python package.
inline constexpr auto functionNameSuffix = "()";

/// Returns false if `nameOrPath` names a built-in model or such a function, or is empty (the default model).
bool isModelFile(const QString& nameOrPath);

} // namespace micmend
