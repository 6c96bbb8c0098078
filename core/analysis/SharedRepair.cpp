#include "core/analysis/SharedRepair.h"

namespace micmend {

SharedRepair::SharedRepair(RecordingPtr reference, Faults faults, std::uint64_t seed, RepairOptions options)
    : m_reference(std::move(reference)), m_faults(std::move(faults)), m_seed(seed),
      m_options(std::move(options))
{
}

RepairedRecordingPtr SharedRepair::getRecording(const ProgressCallback& progress)
{
    // Poll `progress`, so that a caller can be canceled while another thread plans.
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(50)))
        progress(0);
    if (!m_recording) {
        const AnnotatedRecording source = withFaults(m_reference, m_faults, m_seed);
        m_recording = repairRecording(source.observed, source.faults, m_options, progress);
    }
    return m_recording;
}

} // namespace micmend
