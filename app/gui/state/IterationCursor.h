#pragma once

#include <QObject>

namespace micmend {

/// The iteration that all views display. It follows the stopping rule until the user selects an iteration.
class IterationCursor : public QObject {
    Q_OBJECT

public:
    /// Steps within an iteration, for teaching mode.
    enum class Stage {
        Degraded,    ///< before the initial imputation
        ForwardPass, ///< after the autoencoder's forward pass, before the failed cells are replaced
        Complete
    };

    [[nodiscard]] int getIteration() const { return m_iteration; }
    [[nodiscard]] Stage getStage() const { return m_stage; }

    void selectIteration(int iteration, Stage stage = Stage::Complete)
    {
        m_isUserSelected = true;
        setIteration(iteration, stage);
    }
    void suggestIteration(int iteration)
    {
        if (!m_isUserSelected)
            setIteration(iteration, Stage::Complete);
    }
    void clearSelection() { m_isUserSelected = false; }

signals:
    void iterationChanged();

private:
    void setIteration(int iteration, Stage stage)
    {
        if (iteration == m_iteration && stage == m_stage)
            return;
        m_iteration = iteration;
        m_stage = stage;
        emit iterationChanged();
    }

    int m_iteration = 0;
    Stage m_stage = Stage::Complete;
    bool m_isUserSelected = false;
};

} // namespace micmend
