#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <limits>
#include <optional>

namespace micmend {

/// Thrown by a ProgressCallback to cancel the operation that called it.
struct OperationCanceled : std::exception {};

/// Receives the completed fraction of an operation, from 0 to 1. Calls are serialized, but may come from any
/// thread.
using ProgressCallback = std::function<void(double)>;

inline void ignoreProgress(double /*share*/) {}

/// Extrapolates the remaining time from the progress rate since the first report, so that resumed operations
/// are estimated correctly.
class ProgressTimer {
public:
    /// `fraction` is from 0 to 1. Returns NaN until it exceeds the first reported value.
    double estimateRemainingSeconds(double fraction)
    {
        if (!m_firstFraction) {
            m_firstFraction = fraction;
            m_start = Clock::now();
        }
        const double completedFraction = fraction - *m_firstFraction;
        return completedFraction > 0 ? getElapsedSeconds() * (1 - fraction) / completedFraction
                                     : std::numeric_limits<double>::quiet_NaN();
    }

    [[nodiscard]] double getElapsedSeconds() const
    {
        return std::chrono::duration<double>(Clock::now() - m_start).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
    std::optional<double> m_firstFraction;
};

} // namespace micmend
