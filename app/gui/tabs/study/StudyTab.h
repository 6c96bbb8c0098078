#pragma once

#include "app/gui/state/AppState.h"
#include "widgets/Banner.h"

class QLabel;

namespace micmend {

/// Evaluates recovery over a data set: plots on the left, confusion matrices and tables on the right.
class StudyTab : public QWidget {
    Q_OBJECT

public:
    explicit StudyTab(AppState& appState);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void runDemoIfIdle();
    void updateLabels();

    AppState& m_appState;
    Banner* m_warningBanner;
    QLabel* m_costLabel;
    QLabel* m_provenanceLabel;
};

} // namespace micmend
