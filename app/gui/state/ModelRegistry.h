#pragma once

#include "app/gui/jobs/JobRunner.h"
#include "core/models/Model.h"

namespace micmend {

struct ModelEntry {
    QString selector; ///< a bundled model's name, or a file path
    ModelPtr model;
};

/// Lists the bundled models, followed by those in getUserDirectory().
class ModelRegistry : public QObject {
    Q_OBJECT

public:
    /// Returns the directory in which the GUI saves trained models.
    static QString getUserDirectory();

    [[nodiscard]] const std::vector<ModelEntry>& getModels() const { return m_models; }

    void reloadModels();
    JobRunner& getJobRunner() { return m_jobRunner; }

    /// Emits modelsChanged(), to initialize new views.
    void notifyViews() { emit modelsChanged(); }

signals:
    void modelsChanged();
    void filesSkipped(const QString& message);

private:
    std::vector<ModelEntry> m_models;
    JobRunner m_jobRunner;
};

} // namespace micmend
