#pragma once

// Command-line options shared by the three executables.

#include "core/recovery/Recoverer.h"
#include "core/study/RecordingLocator.h"

#include <CLI/CLI.hpp>

#include <functional>
#include <optional>

namespace micmend {

/// Adds the option `name`, whose value is passed to `parseValue`. An `Error` that it throws becomes a usage
/// error.
CLI::Option* addTextOption(CLI::App& app, const std::string& name,
                           std::function<void(const QString&)> parseValue, const std::string& help);

/// Like addTextOption(), for a repeatable option or a positional argument with multiple values.
CLI::Option* addTextListOption(CLI::App& app, const std::string& name,
                               std::function<void(const QString&)> parseValue, const std::string& help);

CLI::Option* addPathOption(CLI::App& app, const std::string& name, QString& path, const std::string& help);
CLI::Option* addPathListOption(CLI::App& app, const std::string& name, QStringList& paths,
                               const std::string& help);

template <typename Enum, typename Target>
CLI::Option* addEnumOption(CLI::App& app, const std::string& name, Target& target, const std::string& help)
{
    return addTextOption(
               app, name, [&target](const QString& text) { target = parseEnum<Enum>(text); }, help)
        ->type_name(getEnumNames<Enum>().join('|').toStdString());
}

CLI::Option* addMarkedFaultOption(CLI::App& app, Faults& faults);
CLI::Option* addSimulatedFaultOption(CLI::App& app, Faults& faults);

CLI::Option* addFaultsFileOption(CLI::App& app, QString& path);

/// Adds --method, --iterations, --start, --stop, --model and the options of addUserModelOptions(). Pass
/// `recovery` and `method` to resolveRecoveryOptions() after parsing.
void addRecoveryOptions(CLI::App& app, RecoveryRequest& recovery, std::optional<Method>& method,
                        Method defaultMethod);

/// Adds --python and --model-timeout, unless `app` has them.
void addUserModelOptions(CLI::App& app);

/// Adds --clip and --time.
void addClipOptions(CLI::App& app, RecordingLocator& locator);

/// Adds --raw-rate, --raw-channels and --raw-format, which require each other.
void addRawPcmOptions(CLI::App& app, std::optional<RawPcmFormat>& format);

/// Adds --language. Calls `applyLanguage` with the code before other options are parsed, so that their errors
/// are translated.
void addLanguageOption(CLI::App& app, std::function<void(const QString&)> applyLanguage);

/// Adds --nodes, --labels, --label-column, --session-column and --map-class.
void addDatasetOptions(CLI::App& app, DatasetRequest& request);

/// Adds --fold and --split.
void addSplitOptions(CLI::App& app, TestSplit& split);

/// Parses `argv` and returns the result of `runCommand`. On an exception, prints the message and returns 1
/// for invalid input or a failure, or 2 for a usage error.
int runProgram(CLI::App& app, int argc, char** argv, const std::function<int()>& runCommand);

} // namespace micmend
