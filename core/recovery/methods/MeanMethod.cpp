#include "core/recovery/MethodInfo.h"

namespace micmend {
namespace {

/// Keeps the default initial estimate.
class MeanRecoverer final : public Recoverer {
public:
    void updateEstimate(const Observation& /*observation*/, int /*iteration*/,
                        FeatureTensor& /*estimate*/) override
    {
    }
};

} // namespace

MethodInfo describeMeanMethod()
{
    return {.name = "mean",
            .displayName = Tr::tr("Mean of the others"),
            .description = Tr::tr("Each failed cell takes the mean of the healthy channels, in dB."),
            .iterationCount = 0,
            .createRecoverer = [](const RecoverySettings&) -> std::unique_ptr<Recoverer> {
                return std::make_unique<MeanRecoverer>();
            }};
}

} // namespace micmend
