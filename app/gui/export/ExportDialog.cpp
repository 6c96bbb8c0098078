#include "app/gui/export/ExportDialog.h"

#include "app/gui/panels/SaveDialog.h"
#include "app/gui/panels/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <utility>

namespace micmend {

ExportDialog::ExportDialog(Exporter& exporter, const QList<QWidget*>& views, const QString& initialKind,
                           QWidget* parent)
    : QDialog(parent), m_exporter(exporter),
      m_kindComboBox(createComboBox("exportWhat", tr("Item to export"))),
      m_presetComboBox(createComboBox("exportPreset", tr("Page format"))),
      m_widthSpinBox(setWidgetNames(new QSpinBox, "exportWidth", tr("Width"))),
      m_heightSpinBox(setWidgetNames(new QSpinBox, "exportHeight", tr("Height"))),
      m_scaleSpinBox(setWidgetNames(new QDoubleSpinBox, "exportScale", tr("PNG scale"))),
      m_previewLabel(new QLabel), m_sizeLabel(theme::createCaptionLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export a plot or table"));
    for (const QWidget* view : views)
        m_kindComboBox->addItem(view->accessibleName(), Exporter::getExportName(*view));
    if (exporter.canExportFrames())
        m_kindComboBox->addItem(tr("Every iteration, as numbered frames"), "frames");
    m_kindComboBox->setCurrentIndex(std::max(0, m_kindComboBox->findData(initialKind)));
    m_kindComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // The items after the first are in the order of PrintPreset.
    m_presetComboBox->addItems(
        {tr("As on screen"), tr("One column (85 mm)"), tr("Two columns (175 mm)"), tr("Slides (16:9)")});
    m_presetComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    const ExportRequest defaults;
    for (const auto& [spinBox, length] : {std::pair(m_widthSpinBox, defaults.size.width()),
                                          std::pair(m_heightSpinBox, defaults.size.height())}) {
        spinBox->setRange(ExportPage::minSideLength, ExportPage::maxSideLength);
        spinBox->setSingleStep(50);
        spinBox->setSuffix(" px");
        spinBox->setKeyboardTracking(false);
        spinBox->setValue(length);
        connect(spinBox, &QSpinBox::valueChanged, this, &ExportDialog::updatePreview);
    }
    m_scaleSpinBox->setRange(1, ExportPage::maxScale);
    m_scaleSpinBox->setDecimals(1);
    m_scaleSpinBox->setSuffix("×");
    m_scaleSpinBox->setValue(2);
    m_previewLabel->setFixedSize(theme::scalePixels(540), theme::scalePixels(300));
    m_previewLabel->setAlignment(Qt::AlignCenter);
    m_previewLabel->setFrameShape(QFrame::StyledPanel);
    m_previewLabel->setAccessibleName(tr("Preview"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* saveButton = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    saveButton->setObjectName("exportSave");
    saveButton->setEnabled(m_kindComboBox->count() > 0);

    auto* sizeLayout = new QHBoxLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{m_widthSpinBox, m_heightSpinBox, m_scaleSpinBox}) {
        sizeLayout->addWidget(new QLabel(field->accessibleName()));
        sizeLayout->addWidget(field, 1);
    }
    auto* kindLayout = new QHBoxLayout;
    kindLayout->addWidget(m_kindComboBox, 1);
    kindLayout->addWidget(m_presetComboBox);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(kindLayout);
    layout->addLayout(sizeLayout);
    layout->addWidget(m_previewLabel);
    layout->addWidget(m_sizeLabel);
    layout->addWidget(buttons);

    connect(m_kindComboBox, &QComboBox::activated, this, &ExportDialog::updatePreview);
    connect(m_presetComboBox, &QComboBox::activated, this, [this] {
        m_scaleSpinBox->setValue(createRequest().preset.transform(ExportPage::getPresetScale).value_or(2));
        updatePreview();
    });
    connect(m_scaleSpinBox, &QDoubleSpinBox::valueChanged, this, &ExportDialog::updatePreview);
    connect(saveButton, &QPushButton::clicked, this, &ExportDialog::promptAndExport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    updatePreview();
}

ExportRequest ExportDialog::createRequest() const
{
    const int presetIndex = m_presetComboBox->currentIndex() - 1;
    return {.kind = m_kindComboBox->currentData().toString(),
            .path = {},
            .size = {m_widthSpinBox->value(), m_heightSpinBox->value()},
            .scale = m_scaleSpinBox->value(),
            .preset = presetIndex < 0 ? std::nullopt : std::optional(static_cast<PrintPreset>(presetIndex))};
}

void ExportDialog::updatePreview()
{
    if (m_kindComboBox->count() == 0)
        return;
    ExportRequest request = createRequest();
    const double scale = std::exchange(request.scale, request.preset ? 2 : 1);
    QImage image = m_exporter.renderPreview(request);
    const QSize size = image.deviceIndependentSize().toSize();
    m_presetComboBox->setEnabled(!image.isNull());
    m_scaleSpinBox->setEnabled(!image.isNull());
    for (QWidget* field : {m_widthSpinBox, m_heightSpinBox})
        field->setEnabled(!image.isNull() && !request.preset);
    m_sizeLabel->setText(image.isNull() ? QString()
                                        : tr("A PNG will be %1 × %2 pixels, and an SVG or PDF %3 × %4 mm.")
                                              .arg((size * scale).width())
                                              .arg((size * scale).height())
                                              .arg(qRound(size.width() * 25.4 / logicalDpiY()))
                                              .arg(qRound(size.height() * 25.4 / logicalDpiY())));
    if (image.isNull()) {
        m_previewLabel->setText(tr("A table, saved as CSV"));
        return;
    }
    image = image.scaled((m_previewLabel->size() - QSize(4, 4)) * devicePixelRatioF(), Qt::KeepAspectRatio,
                         Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    m_previewLabel->setPixmap(QPixmap::fromImage(image));
}

void ExportDialog::promptAndExport()
{
    ExportRequest exportRequest = createRequest();
    const QWidget* view = m_exporter.findView(exportRequest.kind);
    QStringList filters;
    if (dynamic_cast<const ExportableFigure*>(view) != nullptr)
        filters << "PNG (*.png)" << "SVG (*.svg)" << "PDF (*.pdf)";
    if (dynamic_cast<const ExportableTable*>(view) != nullptr)
        filters << "CSV (*.csv)";
    exportRequest.canOverwrite =
        view != nullptr; // the file dialog confirms overwriting a file, but not a directory's contents
    exportRequest.path = promptForSavePath(
        this, view == nullptr ? tr("Specify a new directory for the frames") : m_kindComboBox->currentText(),
        filters, exportRequest.kind);
    if (exportRequest.path.isEmpty())
        return;
    m_exporter.exportFile(exportRequest);
    accept();
}

} // namespace micmend
