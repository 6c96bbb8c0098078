#pragma once

#include "core/base/ProgressCallback.h"
#include "core/recovery/Recoverer.h"

#include <span>

namespace micmend {

/// Hold-out validation: each method's error on healthy audio that is masked as failed.
struct MethodValidation {
    enum class ValidationSource {
        FailedChannel, ///< healthy segments of the failed channels
        OtherChannels, ///< the most similar channels, since the failed ones are never healthy
        None           ///< no audio can be held out
    };

    struct Entry {
        RecoveryRequest request;
        Eigen::ArrayXf bandMse; ///< dB²

        [[nodiscard]] float getMse() const { return bandMse.mean(); }
    };

    ValidationSource source = ValidationSource::None;
    std::vector<Entry> entries; ///< Method::Mean first; empty for ValidationSource::None

    /// Returns the request with the lowest MSE, or the general masked model if `entries` is empty.
    [[nodiscard]] RecoveryRequest getBestRequest() const;

    /// Returns a translated sentence that says which audio was held out.
    [[nodiscard]] QString getDescription() const;
};

/// `segments` are observations from one recording or data set.
MethodValidation validateMethods(std::span<const Observation> segments,
                                 const std::vector<Index>& failedChannels, Layout layout,
                                 const ProgressCallback& progress = ignoreProgress);

/// Returns the base name of the model path, or the method's name if that path is empty.
QString getRequestShortName(const RecoveryRequest& request);

} // namespace micmend
