#include "app/cli/TakeBatch.h"

#include "app/common/Console.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/export/NpyWriter.h"
#include "core/takes/TakeDiscovery.h"

#include <QStandardPaths>

namespace micmend::cli {
namespace {

/// Returns everything besides the audio that determines a take's outcome. Files count by their contents.
QString serializeTakeSettings(const Options& options)
{
    QJsonArray faults;
    for (const Fault& fault : options.request.faults)
        faults.append(QJsonArray{formatFault(fault), fault.isSimulated});
    QJsonObject algorithmValues;
    for (const auto& [name, value] : options.repair.values)
        algorithmValues[name] = value;
    const RecoveryRequest recovery = getRecoveryRequest(options);
    const QString modelDigest = computeFileDigest(recovery.modelPath);
    return serializeJson(QJsonArray{
        MICMEND_VERSION, getUiLanguageCode(), faults, computeFileDigest(options.faultsPath),
        options.detectsFaults, options.layout ? getEnumName(*options.layout) : QString(),
        toJsonArray(options.channels), toJsonArray(options.excludedChannels), options.repair.algorithm,
        algorithmValues, computeFileDigest(options.healthyAudioPath), options.method.has_value(),
        getEnumName(recovery.method), getEnumName(recovery.initialization), recovery.iterations.value_or(-1),
        recovery.stoppingRule ? recovery.stoppingRule->toString() : QString(),
        modelDigest.isEmpty() ? recovery.modelPath : modelDigest, QString::number(options.request.seed)});
}

void requireReportPath(const Options& options, bool canOverwrite)
{
    requireSuffix(options.reportPath, ".html / .htm");
    requireWritablePath(options.reportPath,
                        options.inputs + QStringList{options.faultsPath, options.healthyAudioPath},
                        canOverwrite);
}

TakeSection renderCommandSection(const Options& options, TakeResult result)
{
    if (result.repaired && (options.outputPath.isEmpty() || isNpyPath(options.outputPath)))
        result.notices.append(Tr::tr("This is a preview: no repaired audio was saved."));
    return renderTakeSection(result);
}

class TakeBatch {
public:
    TakeBatch(const Options& options, const TakeCommand& command)
        : m_options(options), m_command(command), m_root(QDir(options.inputs.first()).absolutePath()),
          m_settings(serializeTakeSettings(options)),
          m_runDigest(computeTextDigest({command.name, m_settings, QString::number(options.shard.index),
                                         QString::number(options.shard.count), options.reportPath})),
          m_output{options.outputPath, options.canOverwrite, {options.faultsPath, options.healthyAudioPath}},
          m_report(m_root.dirName())
    {
    }

    void runTakes()
    {
        if (hasOutput())
            requireOutsideDirectory(m_output.directory, m_root.path());
        const TakeListing listing =
            findTakes(m_root.path(), makeConsoleProgress(Tr::tr("Listing the takes")));
        printWarnings(listing.notices);
        if (listing.takes.empty())
            throw Error(Tr::tr("%1 holds no audio files.").arg(m_options.inputs.first()));
        prepareRecordDirectory();
        protectLinkedInputs(listing.takes);
        std::unique_ptr<QLockFile> reportLock;
        if (hasReport()) {
            requireReportPath(m_options, m_options.canOverwrite || QFileInfo::exists(getReportMarkerPath()));
            reportLock = acquireWriteLock(m_options.reportPath);
        }
        if (m_options.isJson) // each entry is printed when it is ready, so that none is kept
            printText(R"({"files":[)");
        for (Index index = 0; index < std::ssize(listing.takes); ++index) {
            if (m_options.shard.containsClip(index))
                addTake(listing.takes[index]);
        }
        finishRun(listing.notices);
    }

private:
    [[nodiscard]] bool hasOutput() const { return !m_output.directory.isEmpty(); }
    [[nodiscard]] bool hasReport() const { return !m_options.reportPath.isEmpty(); }

    /// Without --out, the records are in the user's cache until the run ends.
    void prepareRecordDirectory()
    {
        m_recordDirectory = hasOutput() ? m_output.directory
                                        : QStandardPaths::writableLocation(QStandardPaths::CacheLocation) +
                                              '/' + computeTextDigest({m_runDigest, m_root.path()});
        try {
            createDirectory(m_recordDirectory);
        } catch (const Error& error) {
            if (hasOutput())
                throw;
            printWarnings({Tr::tr("%1 This run cannot be resumed.").arg(getExceptionMessage(error))});
            m_recordDirectory.clear();
        }
    }

    /// An input may be a link to a file in the output directory.
    void protectLinkedInputs(const std::vector<Take>& takes)
    {
        if (!hasOutput())
            return;
        const QString outputPrefix = QDir(m_output.directory).canonicalPath() + '/';
        const QString inputPrefix = m_root.canonicalPath() + '/';
        for (const Take& take : takes) {
            for (const QString& path : take.getPaths()) {
                const QString target = QFileInfo(path).canonicalFilePath();
                if (target.startsWith(outputPrefix) && !target.startsWith(inputPrefix))
                    m_output.protectedPaths.append(target);
            }
        }
    }

    /// The marker exists if the same command wrote the report that is there now, so that it can be repeated.
    [[nodiscard]] QString getReportMarkerPath() const
    {
        return QDir(m_recordDirectory)
            .filePath(".micmend/" +
                      computeTextDigest({m_runDigest, computeFileDigest(m_options.reportPath)}));
    }

    TakeOutcome processTake(TakeResult& result, const TakeOutput& output) const
    {
        TakeOutcome outcome = m_command.processTake(m_options, output, result);
        outcome.json["warnings"] =
            QJsonArray::fromStringList(result.notices + readJsonStringList(outcome.json["warnings"]));
        if (hasReport() || hasOutput()) // a later run may report the takes of this one
            outcome.section = renderCommandSection(m_options, result);
        return outcome;
    }

    TakeOutcome resumeOrProcessTake(const Take& take)
    {
        TakeResult result{.take = take, .original = openTake(take)};
        result.notices = result.original->getNotices();
        if (m_recordDirectory.isEmpty())
            return processTake(result, m_output);
        ResumeRecord record(m_recordDirectory, m_command.name, take, m_settings);
        if (const std::optional<TakeOutcome>& outcome = record.getFinishedOutcome()) {
            ++m_resumedCount;
            return *outcome;
        }
        TakeOutput output = m_output;
        if (hasOutput()) {
            output.canOverwrite = output.canOverwrite || record.ownsOutputs();
            try {
                requireTakeOutputs(take, m_command.listOutputPaths(take, output.directory), output);
            } catch (const Error& error) {
                if (!record.isOutdated())
                    throw;
                throw Error(
                    Tr::tr("An earlier run had other audio or options. %1").arg(getExceptionMessage(error)));
            }
            record.markStarted();
        }
        TakeOutcome outcome = processTake(result, output);
        record.markFinished(outcome);
        return outcome;
    }

    void addTake(const Take& take)
    {
        TakeOutcome outcome;
        try {
            outcome = resumeOrProcessTake(take);
        } catch (const std::exception& error) {
            const QString message = getExceptionMessage(error);
            outcome = {{{"error", message}, {"faults", QJsonArray()}},
                       renderTakeSection({.take = take, .errorMessage = message}),
                       {}};
            printWarnings({take.getName() + ": " + message});
            m_failedFileCount += take.files.size();
        }
        m_fileCount += take.files.size();
        QJsonObject& json = outcome.json;
        for (const QString& warning : readJsonStringList(json.value("warnings")))
            printWarnings({take.getName() + ": " + warning});
        if (hasReport())
            m_report.addSection(outcome.section);
        if (m_options.isJson) {
            json["file"] = take.files.first();
            json["take"] = take.getName();
            json["tracks"] = QJsonArray::fromStringList(take.files);
            json["outputs"] = QJsonArray::fromStringList(outcome.outputPaths);
            if (json.contains("output") && !outcome.outputPaths.isEmpty()) // the directory may have moved
                json["output"] = outcome.outputPaths.first();
            printText((m_takeCount == 0 ? "" : ",") + serializeJson(json));
        } else if (!outcome.section.hasFailed) {
            m_command.printOutcome(take.getName(), json);
        }
        ++m_takeCount;
    }

    void finishRun(const QStringList& notices)
    {
        if (m_options.isJson)
            printLine(R"(],"warnings":)" + serializeJson(toJsonArray(notices)) + '}');
        if (m_resumedCount > 0)
            printNote(Tr::tr("Takes that an earlier run had finished: %1 of %2.")
                          .arg(m_resumedCount)
                          .arg(m_takeCount));
        if (hasReport())
            m_report.saveToFile(m_options.reportPath, notices);
        if (hasReport() && hasOutput()) {
            const QString markerPath = getReportMarkerPath();
            createDirectory(QFileInfo(markerPath).path());
            saveFileAtomically(markerPath, QByteArray());
        }
        if (!hasOutput() && !m_recordDirectory.isEmpty())
            QDir(m_recordDirectory).removeRecursively();
        if (m_failedFileCount > 0)
            throw Error(m_command.failureMessage.arg(m_failedFileCount).arg(m_fileCount));
    }

    const Options& m_options;
    const TakeCommand& m_command;
    QDir m_root;
    QString m_settings;
    QString m_runDigest;
    TakeOutput m_output;
    QString m_recordDirectory; ///< empty if there are no records
    ClientReport m_report;
    Index m_takeCount = 0;
    Index m_resumedCount = 0;
    Index m_fileCount = 0;
    Index m_failedFileCount = 0;
};

} // namespace

void runTakeBatch(const Options& options, const TakeCommand& command)
{
    TakeBatch(options, command).runTakes();
}

void checkSingleTakeOptions(const Options& options)
{
    if (options.shard != Shard())
        throw Error(Tr::tr("--shard requires a directory, but the input is %1.").arg(options.inputs.first()));
    if (!options.reportPath.isEmpty())
        requireReportPath(options, options.canOverwrite);
}

void saveSingleTakeReport(const Options& options, const TakeResult& result)
{
    if (options.reportPath.isEmpty())
        return;
    ClientReport report(result.take.getName());
    report.addSection(renderCommandSection(options, result));
    report.saveToFile(options.reportPath);
}

} // namespace micmend::cli
