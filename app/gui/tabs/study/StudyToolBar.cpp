#include "app/gui/tabs/study/StudyToolBar.h"

#include "app/gui/panels/DatasetControls.h"
#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/panels/WidgetFactory.h"
#include "core/base/StringFormat.h"
#include "core/study/ShiromaResults.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <cmath>

namespace micmend {

StudyToolBar::StudyToolBar(StudyRunList& runs, StudyLauncher& studyLauncher, const DatasetStore& datasetStore,
                           ViewStateStore& viewState, QWidget* datasetControls)
    : m_runs(runs), m_studyLauncher(studyLauncher), m_datasetStore(datasetStore), m_viewState(viewState),
      m_titleLabel(theme::createHeadingLabel({})),
      m_splitComboBox(createEnumComboBox<TestSplit>("split", tr("Clips to score"))),
      m_runButton(createButton(
          "run", tr("Run"),
          tr("Study the data set with the simulated faults, method and classifier on the right (Ctrl+R)."))),
      m_sweepButton(
          createButton("sweep", tr("Each channel"), tr("One pinned run for each channel dead in turn."))),
      m_publishedExperimentButton(createButton(
          "paper", tr("Table III"),
          tr("The experiment of Shiroma et al. on this data set, beside its published result."))),
      m_pinButton(createButton("pin", tr("Pin"), tr("Keep this run on the plots, to compare others with."))),
      m_progressBar(new QProgressBar),
      m_cancelButton(createButton("cancel", tr("Cancel"), tr("Running the same study again resumes it.")))
{
    m_titleLabel->setMaximumWidth(200);
    m_splitComboBox->setMinimumContentsLength(11);
    m_runButton->setFont(theme::getHeadingFont());
    m_pinButton->setCheckable(true);
    m_progressBar->setRange(0, 1000);
    setWidgetNames(m_progressBar, "studyProgress", tr("Progress"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_titleLabel, datasetControls, m_splitComboBox, m_runButton,
                                         m_sweepButton, m_publishedExperimentButton, m_pinButton})
        layout->addWidget(widget);
    layout->addWidget(m_progressBar, 1);
    layout->addWidget(m_cancelButton);
    // The other controls must not move when these appear, or a double click would hit a neighbor.
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progressBar, m_cancelButton}) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        widget->setSizePolicy(policy);
    }

    m_splitComboBox->setToolTip(theme::escapeToolTip(
        tr("Folds and test sessions keep each session on one side of the split. The split by "
           "clip of Shiroma et al. does not, so it overestimates the scores.")));
    showAvailableSplits(m_splitComboBox, datasetStore);
    bindViewState(m_splitComboBox, viewState, &ViewState::split);
    const JobRunner* jobRunner = &runs.getJobRunner();
    connect(m_runButton, &QPushButton::clicked, this, [this] { m_studyLauncher.startStudy(); });
    connect(m_publishedExperimentButton, &QPushButton::clicked, this, &StudyToolBar::runPublishedExperiment);
    connect(m_sweepButton, &QPushButton::clicked, this, [this] {
        m_runs.startSweep(m_studyLauncher.createRequest(), m_datasetStore.getDataset());
        m_viewState.setField(&ViewState::studyPage, StudyPage::Channels);
    });
    connect(m_pinButton, &QPushButton::clicked, this,
            [this](bool isPinned) { m_runs.setPinned(m_runs.getCurrentRun(), isPinned); });
    connect(m_cancelButton, &QPushButton::clicked, jobRunner, &JobRunner::cancelJob);
    connect(jobRunner, &JobRunner::progressChanged, this, [this](double fraction, double remainingSeconds) {
        m_progressBar->setValue(qRound(fraction * m_progressBar->maximum()));
        m_progressBar->setFormat(
            std::isnan(remainingSeconds) ? "%p%" : tr("%p%, %1 left").arg(formatDuration(remainingSeconds)));
    });
    connect(jobRunner, &JobRunner::busyChanged, m_progressBar, &QProgressBar::reset);
    connect(jobRunner, &JobRunner::busyChanged, this, &StudyToolBar::updateControls);
    connect(&runs, &StudyRunList::runsChanged, this, &StudyToolBar::updateControls);
    connect(&datasetStore, &DatasetStore::datasetChanged, this, &StudyToolBar::updateControls);
    updateControls();
}

void StudyToolBar::runPublishedExperiment()
{
    const StudyRequest publishedRequest = makeShiromaRequest(m_studyLauncher.createRequest());
    m_runs.startStudy(publishedRequest, publishedRequest.data == m_datasetStore.getRequest()
                                            ? m_datasetStore.getDataset()
                                            : nullptr);
    m_viewState.setField(&ViewState::studyPage, StudyPage::Published);
}

void StudyToolBar::updateControls()
{
    const bool isBusy = m_runs.getJobRunner().isBusy();
    const StudyRunPtr run = m_runs.getCurrentRun();
    m_titleLabel->setText(m_datasetStore.getTitle());
    for (QPushButton* button : {m_runButton, m_sweepButton, m_publishedExperimentButton})
        button->setEnabled(m_datasetStore.getDataset() != nullptr);
    m_pinButton->setEnabled(run && run->result.isComplete());
    m_pinButton->setChecked(m_runs.isPinned(run));
    m_progressBar->setVisible(isBusy);
    m_cancelButton->setVisible(isBusy);
}

} // namespace micmend
