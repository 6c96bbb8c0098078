#pragma once

#include "core/dataset/Dataset.h"
#include "core/dataset/DatasetSplit.h"
#include "core/models/Model.h"
#include "core/models/TrainingOptions.h"

#include <QProcess>

#include <deque>

namespace micmend {

struct TrainingRequest {
    QString architecture;
    QString name; ///< model file name, without suffix
    DatasetRequest data;
    TestSplit split = TestSplit::Sessions;
    QString initialModel = {}; ///< model to fine-tune; empty for random initialization
    TrainingPreset preset = TrainingPreset::Quick;
    int stepCount = 0; ///< 0 uses the preset's count
    QStringList augmentations = {};
    bool isSelectedOnSuccess = false; ///< the trained model replaces the selected one

    [[nodiscard]] QString getModelPath() const;
    [[nodiscard]] QString getCheckpointPath() const { return getModelPath() + ".checkpoint"; }
    [[nodiscard]] QString getCachePath() const { return getModelPath() + ".features"; }
    [[nodiscard]] QStringList toArguments() const;

    /// Removes the checkpoint and the feature cache.
    void removeTemporaryFiles() const;

    /// Returns a name such as “cnn-home-array”, with a numeric suffix if that model file exists.
    static QString createUniqueName(const QString& architecture, const DatasetRequest& data);
};

/// Runs micmend-train for each queued request and parses its progress reports. LibTorch stays out of this
/// process, so a trainer crash loses only the steps since the last checkpoint.
class TrainingProcess : public QObject {
    Q_OBJECT

public:
    TrainingProcess();
    ~TrainingProcess() override;

    /// Returns the last request started in any run of the application, or an empty one if none is stored.
    static TrainingRequest loadLastRequest();

    void startTraining(std::deque<TrainingRequest> requests);
    void stopTraining();

    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    [[nodiscard]] qint64 getProcessId() const { return m_process.processId(); }

    /// Returns the running request, or the last one.
    [[nodiscard]] const TrainingRequest& getRequest() const { return m_request; }
    [[nodiscard]] const std::vector<LossRecord>& getLossCurve() const { return m_lossCurve; }
    [[nodiscard]] Index getStepCount() const { return m_stepCount; }
    [[nodiscard]] double getProgress() const { return m_progress; }
    [[nodiscard]] const QString& getStatus() const { return m_status; }

    /// Emits statusChanged(), to initialize new views.
    void notifyViews() { emit statusChanged(); }

signals:
    void statusChanged();
    void trainingFinished(const micmend::TrainingRequest& request);

private:
    void startNextRequest();
    void readReports();
    void handleProcessExit(int exitCode, QProcess::ExitStatus exitStatus);
    void setStatus(const QString& status);

    std::deque<TrainingRequest> m_queue;
    TrainingRequest m_request;
    std::vector<LossRecord> m_lossCurve;
    Index m_stepCount = 0;
    double m_progress = 0;
    QString m_status;
    bool m_isStopping = false;
    QProcess m_process;
};

} // namespace micmend
