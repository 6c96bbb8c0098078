#pragma once

#include "core/models/Model.h"
#include "core/recovery/Observation.h"
#include "core/recovery/StoppingRule.h"

#include <map>

namespace micmend {

/// Identifies a recovery method. getMethodInfo() gives its name, options and capabilities.
enum class Method { Mean, Ridge, Autoencoder, Masked, Prediction, Auto, User };

template <>
QString getEnumName(Method value);
template <>
std::vector<Method> getEnumValues<Method>();

/// What the autoencoder's failed cells hold at iteration 0.
enum class Initialization {
    Mean, ///< of the healthy channels
    Zero  ///< zero on the network's normalized scale: its minimum output level
};

template <>
inline constexpr std::array enumNames<Initialization>{"mean", "zero"};

/// The user's recovery options. Unset fields take the default of the method or the model.
struct RecoveryRequest {
    Method method = Method::Autoencoder;
    Initialization initialization = Initialization::Mean;
    std::optional<int> iterations = std::nullopt;
    std::optional<StoppingRule> stoppingRule = std::nullopt;
    QString modelPath = {};   ///< empty for the bundled model
    bool stopsEarly = false;  ///< skips the iterations after the stopping rule has stopped
    ModelPtr model = nullptr; ///< an in-memory model, which `modelPath` then only names

    bool operator==(const RecoveryRequest&) const = default;
};

/// The base of what a method learns from healthy audio before it is applied. Immutable.
struct MethodFit {
    MethodFit() = default;
    MethodFit(const MethodFit&) = delete;
    MethodFit& operator=(const MethodFit&) = delete;
    virtual ~MethodFit() = default;
};

using MethodFitPtr = std::shared_ptr<const MethodFit>;
using MethodFits = std::map<Method, MethodFitPtr>;

/// A RecoveryRequest with all defaults applied. `method` is never Method::Auto.
struct RecoverySettings {
    Method method = Method::Mean;
    Initialization initialization = Initialization::Mean;
    int iterations = 0;
    StoppingRule stoppingRule{StoppingRule::Kind::Fixed, 0};
    ModelPtr model = nullptr; ///< null if the method needs none
    bool stopsEarly = false;

    /// The result of MethodInfo::fitMethod. If null, the method fits on each observation.
    MethodFitPtr fit = nullptr;
};

/// Applies the defaults and loads the model. For Method::Auto, use planRecovery() instead.
RecoverySettings resolve(const RecoveryRequest& request, Layout layout, Index channelCount);

/// The interface of a method that estimates the failed cells. Not thread-safe.
class Recoverer {
public:
    Recoverer() = default;
    Recoverer(const Recoverer&) = delete;
    Recoverer& operator=(const Recoverer&) = delete;
    virtual ~Recoverer() = default;

    /// Returns iteration 0: the observed features with the failed cells imputed, by default with the mean.
    virtual FeatureTensor initializeEstimate(const Observation& observation);

    /// Updates the failed cells of `estimate` from `iteration` − 1 to `iteration`. A single-pass method
    /// changes nothing after iteration 1.
    virtual void updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate) = 0;
};

std::unique_ptr<Recoverer> makeRecoverer(const RecoverySettings& settings);

} // namespace micmend
