#include "core/faults/FaultInjector.h"

#include "core/faults/FaultModel.h"

#include <algorithm>

namespace micmend {
namespace {

class FaultInjectedRecording final : public Recording {
public:
    FaultInjectedRecording(RecordingPtr reference, std::vector<FaultModel> models)
        : Recording(reference->getFormat()), m_reference(std::move(reference)), m_models(std::move(models))
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return injectFaults(m_reference->readSamples(range), range);
    }
    [[nodiscard]] AudioBufferF64 readSamplesF64(IndexRange range) const override
    {
        return injectFaults(m_reference->readSamplesF64(range), range);
    }

private:
    template <typename Sample>
    [[nodiscard]] Eigen::ArrayXX<Sample> injectFaults(Eigen::ArrayXX<Sample> samples, IndexRange range) const
    {
        for (const FaultModel& model : m_models) {
            for (const IndexRange part : model.getAffectedRanges(range)) {
                auto target =
                    samples.col(model.getChannel()).segment(part.begin - range.begin, part.getLength());
                target = model.computeFaultySamples(*m_reference, part, target.template cast<float>())
                             .template cast<Sample>();
            }
        }
        return samples;
    }

    RecordingPtr m_reference;
    std::vector<FaultModel> m_models;
};

} // namespace

AnnotatedRecording withFaults(const RecordingPtr& reference, const Faults& faults, std::uint64_t seed)
{
    checkFaults(faults, *reference);
    AnnotatedRecording result{reference, reference, addSwapPartners(faults)};
    std::vector<FaultModel> models;
    for (const Fault& fault : filterSimulatedFaults(result.faults))
        models.emplace_back(*reference, fault, RandomGenerator(seed).forkStream(fault.channel));
    // Models that read the healthy audio come first, so that they do not discard an overlapping fault.
    std::ranges::stable_partition(models, &FaultModel::readsHealthyAudio);
    if (!models.empty())
        result.observed = std::make_shared<FaultInjectedRecording>(reference, std::move(models));
    return result;
}

} // namespace micmend
