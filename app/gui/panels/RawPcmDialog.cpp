#include "app/gui/panels/RawPcmDialog.h"

#include "app/gui/panels/WidgetFactory.h"
#include "core/audio/Recording.h"
#include "core/base/StringFormat.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace micmend {
namespace {

int getRawBitDepth(RawSampleFormat format)
{
    return getEnumName(format).mid(1, 2).toInt();
}

QString describeRawSampleFormat(RawSampleFormat format)
{
    const QString name = getEnumName(format);
    QString text = RawPcmDialog::tr("%1-bit signed integer");
    if (!name.startsWith('s'))
        text = name.startsWith('f') ? RawPcmDialog::tr("%1-bit float")
                                    : RawPcmDialog::tr("%1-bit unsigned integer");
    return QString("%1 (%2)").arg(
        text.arg(getRawBitDepth(format)) + (name.endsWith("be") ? ", big-endian" : ""), name);
}

} // namespace

RawPcmDialog::RawPcmDialog(const QString& path, QWidget* parent)
    : QDialog(parent), m_fileBytes(QFileInfo(path).size()),
      m_sampleRateBox(setWidgetNames(new QSpinBox, "rawRate", tr("Sample rate"))),
      m_channelCountBox(setWidgetNames(new QSpinBox, "rawChannels", tr("Channels"))),
      m_sampleFormatBox(setWidgetNames(new QComboBox, "rawFormat", tr("Sample format"))),
      m_durationLabel(setWidgetNames(new QLabel, "rawDuration", tr("Duration")))
{
    setWindowTitle(tr("Import raw PCM"));
    const RawPcmFormat defaultFormat;
    m_sampleRateBox->setRange(minSampleRate, maxSampleRate);
    m_sampleRateBox->setSuffix(" Hz");
    m_sampleRateBox->setValue(defaultFormat.sampleRate);
    m_channelCountBox->setRange(1, maxChannels);
    m_channelCountBox->setValue(defaultFormat.channelCount);
    for (const RawSampleFormat format : getEnumValues<RawSampleFormat>())
        m_sampleFormatBox->addItem(describeRawSampleFormat(format));
    m_sampleFormatBox->setCurrentIndex(std::to_underlying(defaultFormat.sampleFormat));

    auto* description =
        new QLabel(tr("%1 has no header that states its format. MicMend saves its samples, unchanged, "
                      "as a WAV file and opens that.")
                       .arg(QFileInfo(path).fileName()));
    description->setTextFormat(Qt::PlainText);
    description->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Save as WAV…"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(description);
    for (QWidget* field :
         std::array<QWidget*, 4>{m_sampleRateBox, m_channelCountBox, m_sampleFormatBox, m_durationLabel})
        form->addRow(field->accessibleName(), field);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_sampleRateBox, &QSpinBox::valueChanged, this, &RawPcmDialog::updateDuration);
    connect(m_channelCountBox, &QSpinBox::valueChanged, this, &RawPcmDialog::updateDuration);
    connect(m_sampleFormatBox, &QComboBox::currentIndexChanged, this, &RawPcmDialog::updateDuration);
    updateDuration();
}

RawPcmFormat RawPcmDialog::getFormat() const
{
    return {m_sampleRateBox->value(), m_channelCountBox->value(),
            static_cast<RawSampleFormat>(m_sampleFormatBox->currentIndex())};
}

void RawPcmDialog::updateDuration()
{
    const RawPcmFormat format = getFormat();
    const int frameBytes = format.channelCount * getRawBitDepth(format.sampleFormat) / 8;
    const QString seconds =
        formatDecimal(static_cast<double>(m_fileBytes) / frameBytes / format.sampleRate, 3);
    m_durationLabel->setText(
        (m_fileBytes % frameBytes == 0 ? tr("%1 s") : tr("%1 s; the last frame is incomplete")).arg(seconds));
}

} // namespace micmend
