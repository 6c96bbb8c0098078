#include "app/gui/export/CommandLineBuilder.h"

#include "core/base/StringFormat.h"
#include "core/models/UserModel.h"
#include "core/recovery/MethodInfo.h"

namespace micmend {
namespace {

QStringList buildRecoveryArguments(const Faults& faults, std::uint64_t seed, const RecoveryRequest& recovery,
                                   const QString& classifier)
{
    QStringList arguments;
    for (const Fault& fault : faults)
        arguments << (fault.isSimulated ? "--simulate" : "--fail") << formatFault(fault);
    if (seed != defaultFaultSeed)
        arguments << "--seed" << QString::number(seed);
    arguments << "--method" << getEnumName(recovery.method);
    if (recovery.iterations)
        arguments << "--iterations" << QString::number(*recovery.iterations);
    if (getMethodInfo(recovery.method).isIterative && recovery.initialization != Initialization::Mean)
        arguments << "--start" << getEnumName(recovery.initialization);
    if (getMethodInfo(recovery.method).isIterative && recovery.stoppingRule)
        arguments << "--stop" << recovery.stoppingRule->toString();
    if (!recovery.modelPath.isEmpty())
        arguments << "--model" << recovery.modelPath;
    if (isUserModelFile(recovery.modelPath) || isUserModelFile(classifier))
        arguments << "--python" << getPythonInterpreter();
    return arguments << "--classifier" << classifier;
}

QString buildDatasetCommand(const QString& name, const StudyRequest& request)
{
    QStringList arguments = QStringList{"micmend-cli", name} + request.data.toArguments();
    if (request.split != TestSplit::None)
        arguments << "--split" << getEnumName(request.split);
    return formatShellCommand(arguments + buildRecoveryArguments(request.faults, request.seed,
                                                                 request.recovery, request.classifier));
}

} // namespace

QString buildTraceCommand(const RecordingLocator& source, const RecordingSettings& settings,
                          IndexRange frames)
{
    QStringList arguments{"micmend-cli", "trace"};
    if (source.isClip()) {
        arguments << source.dataset.toArguments();
        arguments << (source.startTime.isValid() ? "--time=" + source.startTime.toString(Qt::ISODateWithMs)
                                                 : "--clip=" + source.clipName);
        if (source.fitSplit)
            arguments << "--split" << getEnumName(*source.fitSplit);
        if (settings.layout != source.dataset.layout)
            arguments << "--model-layout" << getEnumName(settings.layout);
    } else {
        arguments << source.files << "--layout" << getEnumName(settings.layout);
    }
    const bool isSubstituted = settings.classifier == kernelRidgeName && !source.isClip();
    arguments << "--frames" << QString("%1-%2").arg(frames.begin).arg(frames.end);
    return formatShellCommand(
        arguments + buildRecoveryArguments(settings.faults, settings.seed, settings.recovery,
                                           isSubstituted ? defaultClassifier : settings.classifier));
}

QString buildStudyCommand(const StudyRequest& request)
{
    return buildDatasetCommand("study", request);
}

QString buildSweepCommand(StudyRequest request)
{
    request.faults.clear();
    return buildDatasetCommand("sweep", request);
}

} // namespace micmend
