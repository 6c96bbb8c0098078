#pragma once

#include "core/audio/RawPcmFormat.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace micmend {

/// Asks for the format of raw PCM files, and shows the duration that it implies.
class RawPcmDialog : public QDialog {
    Q_OBJECT

public:
    RawPcmDialog(const QString& path, QWidget* parent);

    [[nodiscard]] RawPcmFormat getFormat() const;

private:
    void updateDuration();

    qint64 m_fileBytes;
    QSpinBox* m_sampleRateBox;
    QSpinBox* m_channelCountBox;
    QComboBox* m_sampleFormatBox;
    QLabel* m_durationLabel;
};

} // namespace micmend
