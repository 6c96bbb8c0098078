#include "app/common/Arguments.h"

#include "app/common/Console.h"
#include "core/dataset/ClassMap.h"
#include "core/models/UserModel.h"
#include "core/recovery/MethodInfo.h"

#include <clocale>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace micmend {
namespace {

void parseOptionValue(const std::string& name, const std::function<void(const QString&)>& parseValue,
                      const std::string& text)
{
    try {
        parseValue(QString::fromLocal8Bit(text));
    } catch (const Error& error) {
        throw CLI::ValidationError(name, error.what());
    }
}

/// Page faults cost as much as the arithmetic. Raises glibc's mmap and trim thresholds, so that freed blocks
/// are reused, and requests huge pages for the first 31 MiB of the heap.
void tuneHeap()
{
#ifdef __GLIBC__
    constexpr int maxBlockBytes = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, maxBlockBytes);
    mallopt(M_TRIM_THRESHOLD, 4 * maxBlockBytes);
    constexpr std::size_t bytes = maxBlockBytes - (1 << 20);
    void* start = std::aligned_alloc(sysconf(_SC_PAGESIZE), bytes);
    madvise(start, bytes, MADV_HUGEPAGE);
    std::free(start);
#endif
}

} // namespace

CLI::Option* addTextOption(CLI::App& app, const std::string& name,
                           std::function<void(const QString&)> parseValue, const std::string& help)
{
    return app.add_option_function<std::string>(
        name,
        [name, parseValue = std::move(parseValue)](const std::string& text) {
            parseOptionValue(name, parseValue, text);
        },
        help);
}

CLI::Option* addTextListOption(CLI::App& app, const std::string& name,
                               std::function<void(const QString&)> parseValue, const std::string& help)
{
    const auto parseValues = [name, parseValue = std::move(parseValue)](const CLI::results_t& texts) {
        for (const std::string& text : texts)
            parseOptionValue(name, parseValue, text);
        return true;
    };
    CLI::Option* option = app.add_option(name, parseValues, help)->take_all();
    return option->nonpositional() ? option : option->expected(1, -1)->allow_extra_args();
}

CLI::Option* addPathOption(CLI::App& app, const std::string& name, QString& path, const std::string& help)
{
    return addTextOption(app, name, [&path](const QString& text) { path = text; }, help)->type_name("PATH");
}

CLI::Option* addPathListOption(CLI::App& app, const std::string& name, QStringList& paths,
                               const std::string& help)
{
    return addTextListOption(
               app, name, [&paths](const QString& text) { paths.append(text); }, help)
        ->type_name("PATH");
}

CLI::Option* addMarkedFaultOption(CLI::App& app, Faults& faults)
{
    return addTextListOption(
               app, "--fail", [&faults](const QString& text) { faults.push_back(parseMarkedFault(text)); },
               "Mark a real fault; channels count from 1, times are in seconds. Repeatable")
        ->type_name("[KIND:]CHANNEL[@START-END]");
}

CLI::Option* addSimulatedFaultOption(CLI::App& app, Faults& faults)
{
    return addTextListOption(
               app, "--simulate",
               [&faults](const QString& text) { faults.push_back(parseSimulatedFault(text)); },
               "Simulate a fault and keep the ground truth: " +
                   getEnumNames<FaultKind>().join(", ").toStdString() + ". Repeatable")
        ->type_name("KIND:CHANNEL[@START-END][,NAME=VALUE...]");
}

CLI::Option* addFaultsFileOption(CLI::App& app, QString& path)
{
    return addPathOption(app, "--faults", path, "Audacity labels, each naming its channel");
}

void addRecoveryOptions(CLI::App& app, RecoveryRequest& recovery, std::optional<Method>& method,
                        Method defaultMethod)
{
    QString methodHelp = "The recovery method";
    for (const Method listed : getEnumValues<Method>())
        methodHelp += QString("\n%1: %2").arg(getEnumName(listed), getMethodInfo(listed).description);
    addEnumOption<Method>(app, "--method", method, methodHelp.toStdString())
        ->default_str(getEnumName(defaultMethod).toStdString());
    app.add_option("--iterations", recovery.iterations,
                   "Report iterations 0 to N; the autoencoder's default is " +
                       std::to_string(defaultIterations))
        ->check(CLI::Range(0, maxIterations));
    addEnumOption<Initialization>(app, "--start", recovery.initialization,
                                  "The autoencoder's initial estimate (iteration 0)")
        ->default_str(getEnumName(recovery.initialization).toStdString());
    addTextOption(
        app, "--stop", [&recovery](const QString& text) { recovery.stoppingRule = parseStoppingRule(text); },
        "The stopping rule; default: the model's")
        ->type_name("min-residual|fixed:N|threshold:MSE");
    addPathOption(
        app, "--model", recovery.modelPath,
        "The method's model file, in place of the bundled one; or your own method, as a .py or .onnx file");
    addUserModelOptions(app);
}

void addUserModelOptions(CLI::App& app)
{
    if (app.get_option_no_throw("--python") != nullptr) // both --model and --classifier need these options
        return;
    addTextOption(app, "--python", setPythonInterpreter, "The interpreter that runs a .py or .onnx model")
        ->type_name("PATH")
        ->default_str(defaultPythonInterpreter);
    app.add_option_function<double>("--model-timeout", setModelTimeout,
                                    "The seconds that such a model may take to load, and for each batch")
        ->check(CLI::Range(0.1, 1e6))
        ->default_str(QString::number(defaultModelTimeoutSeconds).toStdString());
}

void addClipOptions(CLI::App& app, RecordingLocator& locator)
{
    CLI::Option* clip = addTextOption(
        app, "--clip", [&locator](const QString& name) { locator.clipName = name; },
        "A clip of the data set, by its name");
    const auto parseTime = [&locator](const QString& text) {
        locator.startTime = QDateTime::fromString(text, Qt::ISODateWithMs);
        locator.startTime.setTimeSpec(Qt::UTC); // wall-clock times are stored as UTC
        if (!locator.startTime.isValid())
            throw Error(Tr::tr("“%1” is not a time. Write it as in 2017-01-30T09:00:00.").arg(text));
    };
    addTextOption(app, "--time", parseTime, "Ten minutes of raw SINS from this wall-clock time")
        ->type_name("YYYY-MM-DDTHH:MM:SS")
        ->excludes(clip);
}

void addRawPcmOptions(CLI::App& app, std::optional<RawPcmFormat>& format)
{
    const auto getFormat = [&format]() -> RawPcmFormat& { return format ? *format : format.emplace(); };
    const std::array options{
        app.add_option_function<int>(
               "--raw-rate", [=](int rate) { getFormat().sampleRate = rate; },
               "The sample rate in Hz of a file without a header")
            ->check(CLI::Range(minSampleRate, maxSampleRate)),
        app.add_option_function<int>(
               "--raw-channels", [=](int count) { getFormat().channelCount = count; },
               "Its number of interleaved channels")
            ->check(CLI::Range(1, maxChannels)),
        addTextOption(
            app, "--raw-format",
            [=](const QString& name) { getFormat().sampleFormat = parseEnum<RawSampleFormat>(name); },
            "Its sample format: " + getEnumNames<RawSampleFormat>().join(", ").toStdString())
            ->type_name("FORMAT")};
    for (std::size_t index = 0; index < options.size(); ++index)
        options.at(index)->group("Raw PCM")->needs(options.at((index + 1) % options.size()));
}

void addLanguageOption(CLI::App& app, std::function<void(const QString&)> applyLanguage)
{
    addTextOption(app, "--language", std::move(applyLanguage), "The language of messages")
        ->type_name("en|de|ja")
        ->trigger_on_parse();
}

void addDatasetOptions(CLI::App& app, DatasetRequest& request)
{
    addTextOption(
        app, "--nodes", [&request](const QString& text) { request.nodes = parseNodes(text); },
        "The nodes to use, in the order of the channels, as in 2,4,6,8")
        ->type_name("LIST");
    addPathOption(app, "--labels", request.labelsFile,
                  "A label table, if the data set directory contains none");
    addTextOption(
        app, "--label-column", [&request](const QString& text) { request.labelColumn = text; },
        "The table's column with the classes; without a table, the directory level")
        ->type_name("HEADING|NUMBER|none");
    addTextOption(
        app, "--session-column", [&request](const QString& text) { request.sessionColumn = text; },
        "Likewise for the sessions or source recordings, which splits keep whole")
        ->type_name("HEADING|NUMBER|none");
    addTextListOption(
        app, "--map-class", [&request](const QString& text) { addClassMapping(request.classMap, text); },
        "Rename a class of the data set, as in vacuum=vacuum_cleaner. Repeatable")
        ->type_name("FROM=TO");
}

void addSplitOptions(CLI::App& app, TestSplit& split)
{
    CLI::Option* splitOption = addEnumOption<TestSplit>(
        app, "--split", split, "The test split; leaky-clips is the per-clip split of Shiroma et al.");
    app.add_option_function<int>(
           "--fold", [&split](int fold) { split = static_cast<TestSplit>(fold); },
           "Take the data set's published fold F as the test clips")
        ->check(CLI::Range(1, maxSelectableFold))
        ->excludes(splitOption);
}

int runProgram(CLI::App& app, int argc, char** argv, const std::function<int()>& runCommand)
{
    tuneHeap();
    std::setlocale(LC_NUMERIC, "C"); // Qt selects the user's, in which CLI11 would expect decimal commas
    app.set_version_flag("--version", MICMEND_VERSION);
    try {
        app.parse(argc, argv);
        const int exitCode = runCommand();
        requireStandardOutputWritten();
        return exitCode;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const std::exception& error) {
        printError(getExceptionMessage(error));
        return 1;
    }
}

} // namespace micmend
