#include "core/dsp/Fft.h"

#include <fftw3.h>

#include <map>
#include <mutex>
#include <numbers>

namespace micmend {
namespace {

fftwf_complex* toFftwComplex(float* pairs)
{
    return reinterpret_cast<fftwf_complex*>(pairs);
}

} // namespace

Fft::Fft(Index size) : m_size(size), m_signal(size), m_spectrum(2 * getBinCount()) {}

/// Plans are created lazily, since planning costs as much as transforming a clip. The planner is not
/// thread-safe, but executing one plan on separate buffers is. FFTW_ESTIMATE preserves the buffers and,
/// unlike FFTW_MEASURE, gives reproducible rounding.
fftwf_plan Fft::getPlan(PlanKind kind)
{
    fftwf_plan& cachedPlan = m_plans[kind];
    if (cachedPlan != nullptr)
        return cachedPlan;
    static std::mutex plannerMutex;
    static std::map<std::pair<Index, PlanKind>, std::shared_ptr<fftwf_plan_s>> plans;
    const std::scoped_lock lock(plannerMutex);
    auto& plan = plans[{m_size, kind}];
    if (!plan) {
        const auto length = static_cast<int>(m_size);
        float* signal = m_signal.getData();
        fftwf_complex* spectrum = toFftwComplex(m_spectrum.getData());
        plan.reset(kind == Forward   ? fftwf_plan_dft_r2c_1d(length, signal, spectrum, FFTW_ESTIMATE)
                   : kind == Inverse ? fftwf_plan_dft_c2r_1d(length, spectrum, signal, FFTW_ESTIMATE)
                                     : fftwf_plan_dft_1d(length / 2, toFftwComplex(signal), spectrum,
                                                         FFTW_FORWARD, FFTW_ESTIMATE),
                   fftwf_destroy_plan);
    }
    return cachedPlan = plan.get();
}

void Fft::transformForward()
{
    fftwf_execute_dft_r2c(getPlan(Forward), m_signal.getData(), toFftwComplex(m_spectrum.getData()));
}

void Fft::transformPacked()
{
    fftwf_execute_dft(getPlan(Packed), toFftwComplex(m_signal.getData()),
                      toFftwComplex(m_spectrum.getData()));
    getSpectrum()[getBinCount() - 1] = getSpectrum()[0];
}

void Fft::transformInverse()
{
    fftwf_execute_dft_c2r(getPlan(Inverse), toFftwComplex(m_spectrum.getData()), m_signal.getData());
}

Signal createHannWindow(Index length)
{
    const auto count = static_cast<double>(length);
    const Eigen::ArrayXd phase =
        Eigen::ArrayXd::LinSpaced(length, 0, count - 1) * 2 * std::numbers::pi / count;
    return (0.5 - 0.5 * phase.cos()).cast<float>();
}

} // namespace micmend
