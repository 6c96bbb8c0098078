#pragma once

#include "app/gui/export/Exporter.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace micmend {

/// Selects a plot, a table or the frames to export, and the size, with a preview.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `views` are the visible exportable views. `initialKind` is the export name of one, or “frames”.
    ExportDialog(Exporter& exporter, const QList<QWidget*>& views, const QString& initialKind,
                 QWidget* parent);

private:
    [[nodiscard]] ExportRequest createRequest() const;
    void updatePreview();
    void promptAndExport();

    Exporter& m_exporter;
    QComboBox* m_kindComboBox;
    QComboBox* m_presetComboBox;
    QSpinBox* m_widthSpinBox;
    QSpinBox* m_heightSpinBox;
    QDoubleSpinBox* m_scaleSpinBox;
    QLabel* m_previewLabel;
    QLabel* m_sizeLabel;
};

} // namespace micmend
