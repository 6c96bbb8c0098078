#include "app/python/Arguments.h"

#include "app/common/RecoveryOptions.h"
#include "core/base/Json.h"
#include "core/dataset/ClassMap.h"

#include <set>

namespace micmend::python {

Arguments::Arguments(const nb::dict& arguments)
    : m_options(toJsonValue(arguments["options"]).toObject()),
      m_methodFunction(createFunctionModel(arguments["method"])),
      m_classifierFunction(createFunctionModel(arguments["classifier"])),
      m_progress(nb::object(arguments["progress"]))
{
    if (!arguments["samples"].is_none())
        m_samples = createArrayRecording(nb::cast<SampleArray>(arguments["samples"]),
                                         getOption("sample_rate").toInt());
}

QJsonValue Arguments::getOption(const char* name) const
{
    const QJsonValue value = m_options[QLatin1StringView(name)];
    return value.isUndefined() ? QJsonValue() : value;
}

RecordingPtr Arguments::openAudio() const
{
    return m_samples ? m_samples : openRecording(readJsonStringList(getOption("paths")));
}

std::optional<Layout> Arguments::getLayout() const
{
    const QJsonValue layout = getOption("layout");
    return layout.isNull() ? std::nullopt : std::optional(parseEnum<Layout>(layout.toString()));
}

DetectionOptions Arguments::getChannelSelection(const Recording& recording) const
{
    std::set<int> channels;
    for (const QJsonValue number : getOption("channels").toArray()) {
        if (number.toInt() < 1 || number.toInt() > recording.channels()) {
            throw Error(QString("channels contains %1; expected 1 to %2.")
                            .arg(number.toVariant().toString(), QString::number(recording.channels())));
        }
        channels.insert(number.toInt() - 1);
    }
    return {getLayout(), {channels.begin(), channels.end()}};
}

Faults Arguments::getFaults() const
{
    Faults faults;
    for (const QString& text : readJsonStringList(getOption("faults")))
        faults.push_back(parseMarkedFault(text));
    for (const QString& text : readJsonStringList(getOption("simulate")))
        faults.push_back(parseSimulatedFault(text));
    return faults;
}

std::uint64_t Arguments::getSeed() const
{
    return getOption("seed").toInteger(defaultFaultSeed);
}

RecoveryRequest Arguments::getRecoveryRequest() const
{
    RecoveryRequest request{.modelPath =
                                m_methodFunction ? m_methodFunction->name : getOption("model").toString(),
                            .model = m_methodFunction};
    if (const QJsonValue start = getOption("start"); !start.isNull())
        request.initialization = parseEnum<Initialization>(start.toString());
    if (const QJsonValue stop = getOption("stop"); !stop.isNull())
        request.stoppingRule = parseStoppingRule(stop.toString());
    if (const QJsonValue iterations = getOption("iterations"); !iterations.isNull()) {
        request.iterations = iterations.toInt(-1);
        if (request.iterations < 0 || request.iterations > maxIterations) {
            throw Error(QString("iterations is %1; expected 0 to %2.")
                            .arg(iterations.toVariant().toString(), QString::number(maxIterations)));
        }
    }
    const QJsonValue method = getOption("method");
    return resolveRecoveryOptions(
        request, method.isNull() ? std::nullopt : std::optional(parseEnum<Method>(method.toString())),
        Method::Auto);
}

StudyRequest Arguments::getStudyRequest() const
{
    DatasetRequest data{.directory = getOption("directory").toString(),
                        .layout = getLayout().value_or(Layout::Array),
                        .labelsFile = getOption("labels").toString(),
                        .labelColumn = getOption("label_column").toVariant().toString(),
                        .sessionColumn = getOption("session_column").toVariant().toString()};
    if (const QJsonValue nodes = getOption("nodes"); !nodes.isNull())
        data.nodes = parseNodes(readJsonStringList(nodes).join(','));
    for (const QString& mapping : readJsonStringList(getOption("class_map")))
        addClassMapping(data.classMap, mapping);
    const QJsonValue split = getOption("split");
    return {data,
            split.isNull() ? TestSplit::None : parseEnum<TestSplit>(split.toString()),
            getFaults(),
            getSeed(),
            getRecoveryRequest(),
            m_classifierFunction ? m_classifierFunction->name : getOption("classifier").toString()};
}

} // namespace micmend::python
