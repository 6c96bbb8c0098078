#include "tests/support/TestUtils.h"

#include "core/audio/AudioWriter.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/simulation/SimulatedDataset.h"

#include <QProcess>
#include <QStandardPaths>

#include <map>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

namespace micmend::test {
namespace {

bool hasSkipped = false;

std::map<QString, std::function<std::unique_ptr<QObject>()>>& getTestRegistry()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const QString& name, std::function<std::unique_ptr<QObject>()> factory)
{
    return getTestRegistry().emplace(name, std::move(factory)).second;
}

bool hasSharedDirectory()
{
    const bool exists = QFile::exists(getSharedPath("recordings"));
    hasSkipped |= !exists;
    return exists;
}

QString getSharedPath(const QString& name)
{
    return QDir::cleanPath(SOURCE_DIRECTORY "/../shared/" + name);
}

QStringList getKinectFiles()
{
    QStringList paths;
    for (int channel = 1; channel <= 4; ++channel)
        paths.append(getSharedPath(QString("recordings/kinect/U1001_1M_16k_b16_c%1.wav").arg(channel)));
    return paths;
}

QString captureErrorMessage(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return getExceptionMessage(error);
    }
    return "(no exception was thrown)";
}

void writeFile(const QString& path, const QByteArray& contents)
{
    createDirectory(QFileInfo(path).path());
    saveFileAtomically(path, contents);
}

void writeAudio(const QString& path, const AudioBuffer& samples, int sampleRate)
{
    createDirectory(QFileInfo(path).path());
    saveAudio(path, samples, sampleRate);
}

AudioBuffer generateTestNoise(Index sampleCount, Index channelCount, std::uint64_t seed)
{
    RandomGenerator random(seed);
    AudioBuffer samples(sampleCount, channelCount);
    for (auto signal : samples.colwise()) {
        const double offset = random.drawUniformAround(0, 0.05);
        for (float& sample : signal)
            sample = static_cast<float>(offset + 0.02 * random.drawNormal());
    }
    return samples;
}

AudioBuffer generateArraySignal(double seconds, Index channelCount, int sampleRate)
{
    const auto sampleCount = static_cast<Index>(seconds * sampleRate);
    const Signal whiteNoise = generateTestNoise(sampleCount + channelCount, 1, 99);
    const Signal envelope =
        Signal::LinSpaced(whiteNoise.size(), 0, static_cast<float>(7 * seconds)).sin().square() + 0.05F;
    const Signal sourceSignal = 4 * (whiteNoise - whiteNoise.mean()) * envelope;
    AudioBuffer samples = generateTestNoise(sampleCount, channelCount) / 20;
    for (Index channel = 0; channel < channelCount; ++channel)
        samples.col(channel) += sourceSignal.segment(channelCount - channel, sampleCount) *
                                convertDbToAmplitude(-0.7 * static_cast<double>(channel % 5));
    return samples;
}

AudioBuffer generateHomeScene(const QString& activity, int sceneIndex)
{
    return simulateScene({77, static_cast<int>(getActivityLabels().indexOf(activity)), sceneIndex},
                         SoundBank(), 1);
}

FeatureTensor generateRandomFeatures(TensorShape shape, RandomGenerator& random)
{
    FeatureTensor features(shape);
    for (float& value : features.getValues())
        value = static_cast<float>(random.drawNormal());
    return features;
}

QString getSmallDatasetPath()
{
    static const QTemporaryDir directory;
    if (QDir(directory.path()).isEmpty())
        writeSimulatedDataset(directory.filePath("home"), {2 * Scene::scenesPerSession, 77, {}});
    return directory.filePath("home");
}

QJsonObject ProcessResult::parseJsonOutput() const
{
    return parseJson(standardOutput.toUtf8()).toObject();
}

QString getProgramPath(const QString& name)
{
    return PROGRAM_DIRECTORY "/" + name;
}

ProcessResult runProgram(const QString& name, const QStringList& arguments)
{
    QProcess process;
    process.start(QFileInfo(getProgramPath(name)).isFile() ? getProgramPath(name) : name, arguments);
    const bool hasExited = process.waitForFinished(500'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace micmend::test

/// Runs the test class named by the first argument, and passes the remaining arguments to Qt Test.
int main(int argc, char** argv)
{
    constexpr int skipExitCode = 77;
    const TestApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    QStringList arguments = QCoreApplication::arguments();
    QCoreApplication::setApplicationName("micmend-" + arguments.value(1)); // separate settings for each class
    const auto entry = micmend::test::getTestRegistry().find(arguments.value(1));
    if (entry == micmend::test::getTestRegistry().end()) {
        qCritical("Unknown test class \"%s\"; expected a class name such as AudioTest.",
                  qPrintable(arguments.value(1)));
        return 2;
    }
    arguments.removeAt(1);
    if (QTest::qExec(entry->second().get(), arguments) != 0)
        return 1;
    return micmend::test::hasSkipped ? skipExitCode : 0;
}
