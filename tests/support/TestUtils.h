#pragma once

#include "core/audio/Recording.h"
#include "core/base/Error.h"
#include "core/base/RandomGenerator.h"
#include "core/features/FeatureTensor.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <cstdint>
#include <functional>
#include <memory>

/// Registers `Class` under its name, which the test program takes as its first argument.
#define REGISTER_TEST(Class)                                                                                 \
    const bool registered##Class =                                                                           \
        micmend::test::registerTest(#Class, [] { return std::make_unique<Class>(); });

/// Skips the test if ../shared is missing, or fails it if the environment variable CI is set.
#define REQUIRE_SHARED()                                                                                     \
    if (!micmend::test::hasSharedDirectory()) {                                                              \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "CI requires the directory ../shared");                  \
        QSKIP("The directory ../shared does not exist");                                                     \
    }

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    QVERIFY2(                                                                                                \
        std::abs((actual) - (expected)) <= (tolerance),                                                      \
        qPrintable(QString("Actual value %1; expected %2 ± %3").arg(actual).arg(expected).arg(tolerance)))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

/// Verifies that the statement throws an Error whose message contains `expectedMessage`.
#define VERIFY_THROWS_ERROR(expectedMessage, ...)                                                            \
    VERIFY_CONTAINS(micmend::test::captureErrorMessage([&] { (void)(__VA_ARGS__); }), expectedMessage)

namespace micmend::test {

bool registerTest(const QString& name, std::function<std::unique_ptr<QObject>()> factory);

bool hasSharedDirectory();
QString getSharedPath(const QString& name);
QStringList getKinectFiles();

QString captureErrorMessage(const std::function<void()>& action);

/// Writes `contents` to `path`, creating the parent directories.
void writeFile(const QString& path, const QByteArray& contents);
void writeAudio(const QString& path, const AudioBuffer& samples, int sampleRate = 16000);

/// Returns Gaussian noise (standard deviation 0.02) with an independent sequence and DC offset per channel.
AudioBuffer generateTestNoise(Index sampleCount, Index channelCount, std::uint64_t seed = 1);

/// Returns one amplitude-modulated noise source plus sensor noise. Each successive channel is delayed by one
/// sample and attenuated by 0.7 dB (the attenuation repeats every 5 channels).
AudioBuffer generateArraySignal(double seconds, Index channelCount, int sampleRate = 16000);

/// Returns a simulated scene of class `activity`: the first microphone of each of the four nodes.
AudioBuffer generateHomeScene(const QString& activity, int sceneIndex = 0);

FeatureTensor generateRandomFeatures(TensorShape shape, RandomGenerator& random);

/// Returns the directory of a simulated dataset with two sessions per class, generated once per process.
QString getSmallDatasetPath();

struct ProcessResult {
    int exitCode = -1;
    QString standardOutput;
    QString standardError;

    [[nodiscard]] QJsonObject parseJsonOutput() const;
};

QString getProgramPath(const QString& name);
ProcessResult runProgram(const QString& name, const QStringList& arguments);

} // namespace micmend::test
