#pragma once

#include "core/faults/FaultInjector.h"
#include "core/repair/RepairedRecording.h"

#include <mutex>

namespace micmend {

/// One repairRecording() result that several threads read. It is planned by the first that asks for it.
class SharedRepair {
public:
    /// `reference`, `faults` and `seed` are as for withFaults().
    SharedRepair(RecordingPtr reference, Faults faults, std::uint64_t seed, RepairOptions options);

    [[nodiscard]] const Faults& getFaults() const { return m_faults; }
    [[nodiscard]] const RepairOptions& getOptions() const { return m_options; }

    /// Returns the repair, without a level source. If `progress` cancels the planning, the next call restarts
    /// it.
    RepairedRecordingPtr getRecording(const ProgressCallback& progress = ignoreProgress);

private:
    RecordingPtr m_reference;
    Faults m_faults;
    std::uint64_t m_seed;
    RepairOptions m_options;
    std::timed_mutex m_mutex;
    RepairedRecordingPtr m_recording;
};

} // namespace micmend
