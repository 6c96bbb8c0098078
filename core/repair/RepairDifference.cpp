#include "core/repair/RepairDifference.h"

namespace micmend {
namespace {

class DifferenceRecording final : public Recording {
public:
    DifferenceRecording(RecordingPtr original, RecordingPtr repaired)
        : Recording(original->getFormat()), m_original(std::move(original)), m_repaired(std::move(repaired))
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return readFiniteSamples(*m_repaired, range) - readFiniteSamples(*m_original, range);
    }

private:
    RecordingPtr m_original;
    RecordingPtr m_repaired;
};

} // namespace

RecordingPtr createRepairDifference(RecordingPtr original, RecordingPtr repaired)
{
    return std::make_shared<DifferenceRecording>(std::move(original), std::move(repaired));
}

} // namespace micmend
