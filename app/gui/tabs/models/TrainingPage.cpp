#include "app/gui/tabs/models/TrainingPage.h"

#include "app/gui/panels/DatasetControls.h"
#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/models/ModelPlotData.h"
#include "widgets/Theme.h"

#include <QCheckBox>
#include <QDir>
#include <QFile>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include <array>
#include <utility>

namespace micmend {

TrainingPage::TrainingPage(const ModelRegistry& modelRegistry, const DatasetStore& datasetStore,
                           TrainingProcess& trainingProcess)
    : m_modelRegistry(modelRegistry), m_datasetStore(datasetStore), m_trainingProcess(trainingProcess),
      m_datasetLabel(theme::createCaptionLabel()),
      m_architectureComboBox(createComboBox("architecture", tr("Network"))),
      m_initialModelComboBox(createComboBox("startFrom", tr("Start from"))),
      m_presetComboBox(createComboBox("preset", tr("Schedule"))),
      m_stepCountSpinBox(setWidgetNames(new QSpinBox, "steps", tr("Steps"))),
      m_splitComboBox(createEnumComboBox<TestSplit>("heldOut", tr("Held out"))),
      m_nameEdit(setWidgetNames(new QLineEdit, "modelName", tr("Name"))),
      m_trainButton(createButton("train", {},
                                 tr("Training runs in a separate process, so the window stays responsive."))),
      m_stopButton(createButton("stopTraining", tr("Stop"), tr("It can resume from its last checkpoint."))),
      m_discardButton(createButton("discardTraining", tr("Discard"),
                                   tr("Delete this name’s checkpoint and cached features."))),
      m_progressBar(setWidgetNames(new QProgressBar, "trainingProgress", tr("Progress"))),
      m_statusLabel(theme::createCaptionLabel()),
      m_lossPlot(setWidgetNames(new LinePlot, "loss", tr("Loss while training")))
{
    m_statusLabel->setObjectName("trainingStatus");
    m_statusLabel->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_trainButton->setFont(theme::getHeadingFont());
    auto* buttonLayout = new QHBoxLayout;
    for (QPushButton* button : {m_trainButton, m_stopButton, m_discardButton}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // a new text moves no button
        buttonLayout->addWidget(button, button == m_trainButton ? 2 : 1);
    }

    auto* sidePanel = new QWidget;
    sidePanel->setFixedWidth(theme::scalePixels(380));
    auto* sideLayout = new QVBoxLayout(sidePanel);
    sideLayout->setContentsMargins({});
    sideLayout->setSpacing(10);
    sideLayout->addWidget(m_datasetLabel);
    sideLayout->addWidget(m_form = createForm());
    sideLayout->addLayout(buttonLayout);
    sideLayout->addWidget(m_progressBar);
    sideLayout->addWidget(m_statusLabel);
    sideLayout->addStretch(1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 6);
    layout->setSpacing(20);
    layout->addWidget(sidePanel);
    layout->addWidget(m_lossPlot, 1);

    connect(m_architectureComboBox, &QComboBox::activated, this, [this] {
        updateInitialModelList();
        suggestName();
    });
    connect(m_nameEdit, &QLineEdit::textChanged, this, &TrainingPage::updateControls);
    connect(m_trainButton, &QPushButton::clicked, this, &TrainingPage::startTraining);
    connect(m_stopButton, &QPushButton::clicked, &trainingProcess, &TrainingProcess::stopTraining);
    connect(m_discardButton, &QPushButton::clicked, this, &TrainingPage::confirmDiscard);
    connect(&datasetStore, &DatasetStore::datasetChanged, this, &TrainingPage::suggestName);
    connect(&modelRegistry, &ModelRegistry::modelsChanged, this, &TrainingPage::updateInitialModelList);
    connect(&trainingProcess, &TrainingProcess::statusChanged, this, &TrainingPage::updateControls);
}

QWidget* TrainingPage::createForm()
{
    m_architectureComboBox->addItems(getArchitectureNames());
    m_architectureComboBox->setCurrentText(defaultClassifier);
    m_presetComboBox->addItems({tr("Quick, as for the bundled models"), tr("The paper’s, which takes days"),
                                tr("Robust to gain and microphone, for classifiers")});
    m_stepCountSpinBox->setRange(0, 100'000'000);
    m_stepCountSpinBox->setSingleStep(100);
    m_stepCountSpinBox->setSpecialValueText(tr("As the schedule says"));
    showAvailableSplits(m_splitComboBox, m_datasetStore);
    m_splitComboBox->setItemText(0, tr("Nothing"));
    m_splitComboBox->setCurrentIndex(std::to_underlying(TestSplit::Sessions));
    m_splitComboBox->setToolTip(
        theme::escapeToolTip(tr("Clips that training never sees, so that a study can score the "
                                "model fairly. A tenth of the other sessions validate.")));
    m_nameEdit->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"([^./\\:*?"<>|][^/\\:*?"<>|]{0,79})"), this));

    auto* augmentationLayout = new QHBoxLayout;
    const std::array<std::pair<QString, QString>, 3> augmentationTexts{
        {{tr("Mask"), tr("Silence some channels of some clips.")},
         {tr("Overwrite"), tr("Replace some channels with copies of others.")},
         {tr("Swap"), tr("Shuffle the order of the channels.")}}};
    for (const auto& [labelText, toolTipText] : augmentationTexts) {
        auto* checkBox = new QCheckBox(labelText);
        checkBox->setObjectName(getEnumName(static_cast<Augmentation>(m_augmentationCheckBoxes.size())));
        checkBox->setToolTip(toolTipText);
        augmentationLayout->addWidget(m_augmentationCheckBoxes.emplace_back(checkBox));
    }
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins({});
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_architectureComboBox, m_initialModelComboBox, m_presetComboBox,
                                         m_stepCountSpinBox, m_splitComboBox})
        layout->addRow(field->accessibleName(), field);
    layout->addRow(tr("Augment"), augmentationLayout);
    layout->addRow(m_nameEdit->accessibleName(), m_nameEdit);
    return form;
}

TrainingRequest TrainingPage::makeRequest() const
{
    TrainingRequest request{m_architectureComboBox->currentText(),
                            m_nameEdit->text().trimmed(),
                            m_datasetStore.getRequest(),
                            static_cast<TestSplit>(m_splitComboBox->currentIndex()),
                            m_initialModelComboBox->currentData().toString(),
                            static_cast<TrainingPreset>(m_presetComboBox->currentIndex()),
                            m_stepCountSpinBox->value()};
    for (const QCheckBox* checkBox : m_augmentationCheckBoxes) {
        if (checkBox->isChecked() && getClassifierNames().contains(request.architecture))
            request.augmentations.append(checkBox->objectName());
    }
    return request;
}

void TrainingPage::populateForm(const TrainingRequest& request)
{
    const QSignalBlocker signalBlocker(m_nameEdit);
    m_architectureComboBox->setCurrentText(request.architecture);
    updateInitialModelList();
    m_initialModelComboBox->setCurrentIndex(
        std::max(0, m_initialModelComboBox->findData(request.initialModel)));
    m_presetComboBox->setCurrentIndex(std::to_underlying(request.preset));
    m_stepCountSpinBox->setValue(request.stepCount);
    m_splitComboBox->setCurrentIndex(std::to_underlying(request.split));
    for (QCheckBox* checkBox : m_augmentationCheckBoxes)
        checkBox->setChecked(request.augmentations.contains(checkBox->objectName()));
    m_nameEdit->setText(request.name);
}

void TrainingPage::restoreForm(const TrainingRequest& request)
{
    populateForm(request);
    updateControls();
}

void TrainingPage::updateInitialModelList()
{
    const QString architecture = m_architectureComboBox->currentText();
    const QVariant selectedModelId = m_initialModelComboBox->currentData();
    m_initialModelComboBox->clear();
    m_initialModelComboBox->addItem(tr("Random weights"), QString());
    m_initialModelComboBox->addItem(tr("The bundled model"), architecture);
    for (const auto& [modelId, model] : m_modelRegistry.getModels()) {
        if (isModelFile(modelId) && model->architecture.name == architecture)
            m_initialModelComboBox->addItem(model->name, modelId);
    }
    m_initialModelComboBox->setCurrentIndex(std::max(0, m_initialModelComboBox->findData(selectedModelId)));
}

/// Restores the last request if it has a checkpoint for this data set, and otherwise suggests an unused model
/// name.
void TrainingPage::suggestName()
{
    const TrainingRequest lastRequest = TrainingProcess::loadLastRequest();
    if (lastRequest.data == m_datasetStore.getRequest() && QFile::exists(lastRequest.getCheckpointPath()) &&
        sender() != m_architectureComboBox)
        populateForm(lastRequest);
    else if (!m_trainingProcess.isRunning())
        m_nameEdit->setText(TrainingRequest::createUniqueName(m_architectureComboBox->currentText(),
                                                              m_datasetStore.getRequest()));
    updateControls();
}

void TrainingPage::startTraining()
{
    m_trainingProcess.startTraining({makeRequest()});
}

void TrainingPage::confirmDiscard()
{
    const TrainingRequest request = makeRequest();
    QMessageBox box(
        QMessageBox::Question, tr("Discard"),
        tr("Delete the checkpoint and the cached features of %1? Its training cannot resume then.")
            .arg(request.name),
        QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* deleteButton = box.addButton(tr("Delete"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == deleteButton)
        request.removeTemporaryFiles();
    updateControls();
}

void TrainingPage::updateControls()
{
    if (m_trainingProcess.isRunning() && m_trainingProcess.getRequest().name != m_nameEdit->text().trimmed())
        populateForm(m_trainingProcess.getRequest());
    const TrainingRequest formRequest = makeRequest();
    const bool hasDatasetDirectory = !formRequest.data.directory.isEmpty();
    const bool canResume = QFile::exists(formRequest.getCheckpointPath());
    const bool isNameInUse = QFile::exists(formRequest.getModelPath());
    m_datasetLabel->setText(
        hasDatasetDirectory
            ? tr("Learns from %1. Clips: %2. Layout: %3.")
                  .arg(m_datasetStore.getTitle(),
                       QLocale().toString(qint64{std::ssize(m_datasetStore.getDataset()->clips)}),
                       getDisplayName(formRequest.data.layout))
            : tr("Open a data set to train on: drop its directory on the window."));
    m_form->setEnabled(!m_trainingProcess.isRunning());
    for (QCheckBox* checkBox : m_augmentationCheckBoxes)
        checkBox->setEnabled(getClassifierNames().contains(formRequest.architecture));
    m_trainButton->setText(canResume && !m_trainingProcess.isRunning()
                               ? tr("Resume")
                               : (isNameInUse ? tr("This name is taken") : tr("Train")));
    m_trainButton->setEnabled(hasDatasetDirectory && !m_trainingProcess.isRunning() && !isNameInUse &&
                              !formRequest.name.isEmpty());
    m_stopButton->setEnabled(m_trainingProcess.isRunning());
    m_discardButton->setEnabled((canResume || QFile::exists(formRequest.getCachePath())) &&
                                !m_trainingProcess.isRunning());
    m_progressBar->setVisible(m_trainingProcess.isRunning());
    m_progressBar->setValue(qRound(100 * m_trainingProcess.getProgress()));
    m_statusLabel->setText(m_trainingProcess.getStatus());

    const QString trainedArchitecture = m_trainingProcess.getRequest().architecture;
    PlotContent content = makeLossPlot(
        m_trainingProcess.getLossCurve(), m_trainingProcess.getStepCount(),
        findArchitecture(trainedArchitecture.isEmpty() ? formRequest.architecture : trainedArchitecture)
            .task);
    content.placeholder = tr("The training and validation loss appear here");
    m_lossPlot->setProperty(captionProperty, m_trainingProcess.getRequest().name);
    m_lossPlot->setContent(content);
}

} // namespace micmend
