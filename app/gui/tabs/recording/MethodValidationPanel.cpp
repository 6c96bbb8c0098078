#include "app/gui/tabs/recording/MethodValidationPanel.h"

#include "core/base/StringFormat.h"
#include "core/features/LogMelConfig.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <cmath>
#include <utility>

namespace micmend {
namespace {

PlotContent makeEmptyBandPlot(const QString& placeholder)
{
    PlotContent content;
    content.leftTitle = Tr::tr("RMS error (dB)");
    content.axis = PlotAxis::Bands;
    content.isLegendHidden = true;
    content.placeholder = placeholder;
    content.lastIteration = recoveryLogMelConfig.bandCount - 1;
    return content;
}

} // namespace

MethodValidationPanel::MethodValidationPanel(DocumentEditor& editor, const ViewStateStore& viewState,
                                             AnalysisController& analysisController)
    : m_editor(editor), m_viewState(viewState), m_analysisController(analysisController),
      m_plot(new LinePlot), m_descriptionLabel(theme::createCaptionLabel()), m_buttonLayout(new QHBoxLayout)
{
    setObjectName("trustCheck");
    m_plot->setObjectName("trust");
    m_plot->setAccessibleName(tr("Error per band on held-out healthy audio"));
    m_descriptionLabel->setContentsMargins(8, 0, 0, 0);
    m_buttonLayout->setSpacing(0);
    m_buttonLayout->setAlignment(Qt::AlignLeft);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_descriptionLabel);
    layout->addLayout(m_buttonLayout);
    layout->addWidget(m_plot, 1);
    connect(&analysisController, &AnalysisController::resultsChanged, this,
            &MethodValidationPanel::updateResults);
}

void MethodValidationPanel::updateResults()
{
    if (m_viewState.getState().diagnosticsTab != DiagnosticsTab::Validation)
        return;
    const bool hasFaults = !m_editor.getDocument().getState().faults.empty();
    const auto [validation, status] =
        hasFaults ? m_analysisController.requestValidation()
                  : AsyncResult<MethodValidation>{nullptr, tr("No fault to validate")};
    if (std::exchange(m_validation, validation) == validation && validation)
        return;
    qDeleteAll(findChildren<QToolButton*>());
    PlotContent content = makeEmptyBandPlot(m_validation ? tr("Not validated") : status);
    m_descriptionLabel->setText(m_validation ? m_validation->getDescription() : QString());
    for (int index = 0; const MethodValidation::Entry& entry :
                        m_validation ? m_validation->entries : std::vector<MethodValidation::Entry>()) {
        const bool isBest = entry.request == m_validation->getBestRequest();
        const QColor color =
            isBest ? theme::getRecoveredColor()
                   : (index == 0 ? theme::getMutedTextColor() : theme::getSeriesColor(index - 1));
        const Eigen::ArrayXf rmsErrorDb = entry.bandMse.sqrt();
        content.curves.push_back({getRequestShortName(entry.request),
                                  color,
                                  {rmsErrorDb.begin(), rmsErrorDb.end()},
                                  ValueAxis::Left,
                                  !isBest && index > 0});

        auto* button = new QToolButton;
        button->setObjectName("use-" + getRequestShortName(entry.request));
        button->setText(getRequestShortName(entry.request).section('-', -1) + ' ' +
                        formatDecimal(std::sqrt(entry.getMse()), 2));
        button->setToolTip(
            (isBest ? tr("Use %1. It has the lowest error, so it is selected automatically.") : tr("Use %1."))
                .arg(getRequestShortName(entry.request)));
        button->setFont(theme::getSmallFont());
        button->setAutoRaise(true);
        button->setStyleSheet(
            QString("color: %1; font-weight: %2").arg(color.name(), isBest ? "700" : "400"));
        connect(button, &QToolButton::clicked, this, [this, request = entry.request] {
            m_editor.editDocument(tr("Change the method"), [&](DocumentState& state) {
                state.recovery = request;
                state.isMethodUserSelected = true;
            });
        });
        m_buttonLayout->addWidget(button);
        ++index;
    }
    m_plot->setContent(content);
}

} // namespace micmend
