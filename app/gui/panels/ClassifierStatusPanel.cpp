#include "app/gui/panels/ClassifierStatusPanel.h"

#include "app/gui/panels/ClassMapDialog.h"
#include "app/gui/panels/WidgetFactory.h"
#include "core/base/StringFormat.h"
#include "core/study/CrossValidationPlan.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace micmend {

ClassifierStatusPanel::ClassifierStatusPanel(DocumentEditor& editor, ClassifierController& controller,
                                             const DatasetStore& datasetStore, AppStateLoader& loader,
                                             const ModelRegistry& modelRegistry)
    : m_editor(editor), m_controller(controller), m_datasetStore(datasetStore),
      m_label(theme::createCaptionLabel()),
      m_progressBar(setWidgetNames(new QProgressBar, "fitProgress", tr("Progress"))),
      m_cancelButton(createButton("cancelFit", tr("Cancel"), tr("Stop fitting kernel-ridge."))),
      m_fitButton(createButton("fit", tr("Fit"), tr("Fit kernel-ridge on this data set’s labels."))),
      m_switchButton(createButton("switchClassifier", {},
                                  tr("Switch between the fitted classifier and the bundled one."))),
      m_mapButton(ClassMapDialog::createOpenButton(editor.getDocument(), datasetStore, loader, modelRegistry))
{
    m_label->setObjectName("classifierStatus");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_label);
    using WidgetRow = std::array<QWidget*, 2>;
    for (const WidgetRow& widgets :
         {WidgetRow{m_progressBar, m_cancelButton}, WidgetRow{m_switchButton, m_mapButton}}) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets) {
            widget->setFont(theme::getSmallFont());
            row->addWidget(widget);
        }
        layout->addLayout(row);
    }
    m_fitButton->setFont(theme::getSmallFont());
    layout->insertWidget(1, m_fitButton);

    connect(m_cancelButton, &QPushButton::clicked, &controller, &ClassifierController::cancelFit);
    connect(m_fitButton, &QPushButton::clicked, &controller, &ClassifierController::startFit);
    connect(m_switchButton, &QPushButton::clicked, this, [this] {
        m_editor.editDocument(tr("Change the classifier"), [](DocumentState& state) {
            state.classifier = state.classifier == kernelRidgeName ? defaultClassifier : kernelRidgeName;
        });
    });
    connect(&controller.getJobRunner(), &JobRunner::progressChanged, this,
            [this](double fraction) { m_progressBar->setValue(qRound(100 * fraction)); });
    connect(&controller, &ClassifierController::statusChanged, m_progressBar, &QProgressBar::reset);
    connect(&controller, &ClassifierController::statusChanged, this, &ClassifierStatusPanel::updateControls);
    connect(&editor.getDocument(), &Document::stateChanged, this, &ClassifierStatusPanel::updateControls);
    connect(&datasetStore, &DatasetStore::datasetChanged, this, [this] {
        m_unmetRequirements = checkCrossValidationRequirements(*m_datasetStore.getDataset());
        updateControls();
    });
    hide();
}

QString ClassifierStatusPanel::describeKernelRidge() const
{
    using Status = ClassifierController::Status;
    const QString substitute =
        tr("Until it is fitted, the clip is classified by the bundled %1.").arg(defaultClassifier);
    const QString reason = needsFittedClassifier(*m_datasetStore.getDataset())
                               ? ' ' + tr("The bundled classifiers know only a simulated home.")
                               : QString();
    switch (m_controller.getStatus()) {
    case Status::NotStarted:
    case Status::Fitting:
        return tr("Fitting kernel-ridge on your labels.") + reason + ' ' + substitute;
    case Status::Canceled:
        return tr("The fit was canceled.") + ' ' + substitute;
    case Status::Failed:
        return m_controller.getErrorMessage() + ' ' + substitute;
    case Status::Fitted:
        break;
    }
    if (!m_controller.findFitForRecording())
        return tr("kernel-ridge classifies the clips of %1. This recording is classified by the bundled %2.")
            .arg(m_datasetStore.getTitle(), defaultClassifier);
    return tr("Fitted on your labels, never on a clip’s own session: macro F1 %1.")
               .arg(formatDecimal(m_controller.getFit()->model->card.scores["macro_f1"].toDouble(), 1)) +
           reason;
}

QString ClassifierStatusPanel::describeStoredClassifier() const
{
    const QString& classifier = m_editor.getDocument().getState().classifier;
    if (isModelFile(classifier) || !needsFittedClassifier(*m_datasetStore.getDataset()))
        return {};
    return (tr("%1 knows only a simulated home, so its scores on this data set may mislead.")
                .arg(classifier) +
            ' ' + m_unmetRequirements)
        .trimmed();
}

void ClassifierStatusPanel::updateControls()
{
    const std::shared_ptr<const Dataset> dataset = m_datasetStore.getDataset();
    const bool isKernelRidge = m_editor.getDocument().getState().classifier == kernelRidgeName;
    const bool isMapped = !m_datasetStore.getRequest().classMap.isEmpty();
    setVisible(dataset && (isKernelRidge || isMapped || needsFittedClassifier(*dataset)));
    if (!dataset)
        return;
    using Status = ClassifierController::Status;
    const Status status = m_controller.getStatus();
    const std::shared_ptr<const DatasetClassifier>& fit = m_controller.getFit();
    m_label->setText(isKernelRidge ? describeKernelRidge() : describeStoredClassifier());
    m_label->setHidden(m_label->text().isEmpty());
    m_label->setToolTip(
        isKernelRidge && fit
            ? theme::escapeToolTip((QStringList{fit->formatProvenance() + '.'} + fit->warnings).join('\n'))
            : QString());
    m_progressBar->setVisible(status == Status::Fitting);
    m_cancelButton->setVisible(status == Status::Fitting);
    m_fitButton->setVisible(isKernelRidge && status == Status::Canceled);
    m_switchButton->setText(tr("Use %1").arg(isKernelRidge ? defaultClassifier : kernelRidgeName));
    m_switchButton->setEnabled(isKernelRidge || m_unmetRequirements.isEmpty());
}

} // namespace micmend
