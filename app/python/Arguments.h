#pragma once

#include "app/python/PythonCallbacks.h"
#include "core/detection/Detect.h"
#include "core/study/StudyResult.h"

namespace micmend::python {

/// The arguments of a function of the package, readable without the GIL. The getters throw Error for an
/// invalid value. The Python objects must outlive this object.
class Arguments {
public:
    /// `arguments` is built by call_core() in micmend/_arguments.py. Requires the GIL.
    explicit Arguments(const nb::dict& arguments);

    /// Returns a null value if the option `name` is None or absent.
    [[nodiscard]] QJsonValue getOption(const char* name) const;

    [[nodiscard]] RecordingPtr openAudio() const;
    [[nodiscard]] std::optional<Layout> getLayout() const;
    [[nodiscard]] DetectionOptions getChannelSelection(const Recording& recording) const;

    /// Returns those of `faults`, and then those of `simulate`.
    [[nodiscard]] Faults getFaults() const;
    [[nodiscard]] std::uint64_t getSeed() const;
    [[nodiscard]] RecoveryRequest getRecoveryRequest() const;
    [[nodiscard]] StudyRequest getStudyRequest() const;

    /// Returns null unless `classifier` is a function.
    [[nodiscard]] const ModelPtr& getClassifierFunction() const { return m_classifierFunction; }

    [[nodiscard]] ProgressCallback createProgress(const QString& step) const
    {
        return createProgressCallback(m_progress, step);
    }

private:
    QJsonObject m_options;
    RecordingPtr m_samples; ///< null if the audio is given as paths
    ModelPtr m_methodFunction;
    ModelPtr m_classifierFunction;
    nb::handle m_progress;
};

} // namespace micmend::python
