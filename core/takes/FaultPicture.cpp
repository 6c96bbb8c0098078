#include "core/takes/FaultPicture.h"

#include "core/base/StringFormat.h"
#include "core/dsp/Stft.h"
#include "core/export/PngEncoder.h"

#include <QPoint>
#include <QRect>

#include <bit>

namespace micmend {
namespace {

// In CSS pixels.
constexpr int panelWidth = 360;
constexpr int panelStride = 430;
constexpr QRect waveformRect(0, 20, panelWidth, 64);
constexpr QRect spectrogramRect(0, 92, panelWidth, 100);

constexpr int pictureColorCount = 40;
constexpr double pictureRangeDb = 80;

/// One channel's samples in the picture, and their spectrogram on a logarithmic frequency axis.
struct PicturePanel {
    QString title;
    QString color;
    Signal samples;
    Eigen::ArrayXXf levelsDb; ///< rows × columns from the top left; 0 is a full-scale sine
};

/// Returns white through blue to black, which prints well.
QByteArray createPicturePalette()
{
    QByteArray palette;
    for (int index = 0; index < pictureColorCount; ++index) {
        const double lightness = 1 - index / (pictureColorCount - 1.0);
        for (const double exponent : {1.8, 1.1, 0.55})
            palette.append(static_cast<char>(std::lround(255 * std::pow(lightness, exponent))));
    }
    return palette;
}

QString formatSvgBounds(const QRect& rect)
{
    return QString(R"(x="%1" y="%2" width="%3" height="%4")")
        .arg(rect.x())
        .arg(rect.y())
        .arg(rect.width())
        .arg(rect.height());
}

QString formatSvgText(QPoint position, const QString& anchor, const QString& text)
{
    return QString(R"(<text x="%1" y="%2" text-anchor="%3">%4</text>)")
        .arg(QString::number(position.x()), QString::number(position.y()), anchor, text.toHtmlEscaped());
}

QString formatSvgFrame(const QRect& rect)
{
    return QString(R"(<rect %1 fill="none" stroke="#aab2bd"/>)").arg(formatSvgBounds(rect));
}

QString formatSvgImage(const QRect& rect, const IndexedImage& image)
{
    return QString(R"(<image %1 preserveAspectRatio="none" href="data:image/png;base64,%2"/>)")
               .arg(formatSvgBounds(rect),
                    QString::fromLatin1(encodeIndexedPng(image, createPicturePalette()).toBase64())) +
           formatSvgFrame(rect);
}

class FaultPicture {
public:
    FaultPicture(const Recording& recording, int channel, IndexRange span)
        : m_channel(channel), m_sampleRate(recording.getSampleRate()), m_span(span)
    {
        constexpr Index maxSeconds = 6;
        const Index length = std::min(span.getLength(), maxSeconds * m_sampleRate);
        m_range = IndexRange{span.begin, span.begin + length}
                      .getExpandedRange(std::max<Index>(length / 3, m_sampleRate / 100 + 1))
                      .getIntersection(recording.getSampleRange());
        m_windowLength = std::clamp<Index>(
            static_cast<Index>(std::bit_floor(static_cast<std::uint64_t>(m_range.getLength() / 16))), 64,
            4096);
        m_frequencies = {2.0 * m_sampleRate / static_cast<double>(m_windowLength), m_sampleRate / 2.0};
    }

    void addPanel(const Recording& recording, const QString& title, const QString& color)
    {
        constexpr Index blockLength = 1 << 15; // so that the other channels cost little memory
        Signal samples(m_range.getLength());
        for (Index offset = 0; offset < samples.size(); offset += blockLength) {
            const IndexRange block = IndexRange{offset, offset + blockLength}
                                         .getShiftedRange(m_range.begin)
                                         .getIntersection(m_range);
            samples.segment(offset, block.getLength()) = readFiniteSamples(recording, block).col(m_channel);
        }
        const PicturePanel& panel = m_panels.emplace_back(title, color, samples, computeLevels(samples));
        m_peak = std::max(m_peak, samples.abs().maxCoeff());
        m_maxLevelDb = std::max(m_maxLevelDb, 10 * std::ceil(panel.levelsDb.maxCoeff() / 10));
    }

    [[nodiscard]] QString formatSvg() const
    {
        QString svg = R"(<svg viewBox="0 0 940 214" role="img" font-size="11" fill="#1d2430">)";
        int left = 0;
        for (const PicturePanel& panel : m_panels) {
            svg += QString(R"svg(<g transform="translate(%1)">)svg").arg(left + 60) +
                   formatSvgText({0, 13}, "start", panel.title) + formatWaveform(panel) +
                   formatSpectrogram(panel) + formatTimeAxis() + "</g>\n";
            left += panelStride;
        }
        return svg + formatColorBar(left) + "</svg>\n";
    }

private:
    [[nodiscard]] double getRowFrequency(double row) const
    {
        return m_frequencies.high *
               std::pow(m_frequencies.low / m_frequencies.high, row / spectrogramRect.height());
    }

    [[nodiscard]] Eigen::ArrayXXf computeLevels(const Signal& samples) const
    {
        std::vector<Index> edgeBins; // descending
        for (int row = 0; row <= spectrogramRect.height(); ++row)
            edgeBins.push_back(
                std::llround(getRowFrequency(row) * static_cast<double>(m_windowLength) / m_sampleRate));
        Stft stft(createHannWindow(m_windowLength) * 4 / static_cast<float>(m_windowLength), 1);
        Eigen::ArrayXXf powers(spectrogramRect.height(), panelWidth);
        for (Index column = 0; column < panelWidth; ++column) {
            // Windows stay within the samples, since a cut-off edge would look like a click.
            const Index start = std::clamp<Index>(samples.size() * column / panelWidth - m_windowLength / 2,
                                                  0, std::max<Index>(0, samples.size() - m_windowLength));
            const Signal power = stft.computeSpectrum(samples, start).abs2();
            for (Index row = 0; row < powers.rows(); ++row)
                powers(row, column) =
                    power.segment(edgeBins[row + 1], std::max<Index>(1, edgeBins[row] - edgeBins[row + 1]))
                        .maxCoeff();
        }
        return 10 * powers.max(1e-30F).min(1e30F).log10();
    }

    [[nodiscard]] int getColumn(Index sampleIndex) const
    {
        return static_cast<int>(std::clamp<Index>(
            (sampleIndex - m_range.begin) * panelWidth / m_range.getLength(), 0, panelWidth));
    }

    [[nodiscard]] QString formatWaveform(const PicturePanel& panel) const
    {
        const auto formatY = [&](float value) {
            return formatDecimal(waveformRect.y() + (1 - value / m_peak) * waveformRect.height() / 2, 1);
        };
        QString path;
        for (Index column = 0; column < panelWidth; ++column) {
            const Index begin = panel.samples.size() * column / panelWidth;
            const auto part = panel.samples.segment(
                begin, std::max<Index>(1, panel.samples.size() * (column + 1) / panelWidth - begin));
            path += (column == 0 ? 'M' : 'L') + QString::number(column) + ' ' + formatY(part.minCoeff()) +
                    'V' + formatY(part.maxCoeff());
        }
        const QRect spanRect(getColumn(m_span.begin), waveformRect.y(),
                             std::max(1, getColumn(m_span.end) - getColumn(m_span.begin)),
                             waveformRect.height());
        return QString(
                   R"(<rect %1 fill="#fbf0d3"/><path d="%2" fill="none" stroke="%3" stroke-linejoin="round"/>)")
                   .arg(formatSvgBounds(spanRect), path, panel.color) +
               formatSvgFrame(waveformRect) +
               formatSvgText({-4, waveformRect.top() + 9}, "end",
                             formatDecimal(20 * std::log10(m_peak), 0) + " dBFS");
    }

    [[nodiscard]] QString formatSpectrogram(const PicturePanel& panel) const
    {
        const Eigen::ArrayXXf fractions =
            1 + (panel.levelsDb - m_maxLevelDb) / static_cast<float>(pictureRangeDb);
        QString svg = formatSvgImage(
            spectrogramRect, (fractions.max(0.0F) * (pictureColorCount - 1.0F)).round().cast<std::uint8_t>());
        for (const int hertz : {100, 1000, 10'000}) {
            const double fraction =
                std::log(m_frequencies.high / hertz) / std::log(m_frequencies.high / m_frequencies.low);
            if (m_frequencies.containsValue(hertz))
                svg += formatSvgText(
                    {-4, spectrogramRect.top() + 4 + qRound(fraction * spectrogramRect.height())}, "end",
                    hertz < 1000 ? QString("%1 Hz").arg(hertz) : QString("%1 kHz").arg(hertz / 1000));
        }
        return svg;
    }

    [[nodiscard]] QString formatTimeAxis() const
    {
        const auto formatTick = [&](Index sampleIndex, const QString& anchor) {
            return formatSvgText({getColumn(sampleIndex), spectrogramRect.bottom() + 15}, anchor,
                                 formatDecimal(static_cast<double>(sampleIndex) / m_sampleRate, 3) + " s");
        };
        return formatTick(m_range.begin, "start") + formatTick((m_range.begin + m_range.end) / 2, "middle") +
               formatTick(m_range.end, "end");
    }

    [[nodiscard]] QString formatColorBar(int left) const
    {
        const QRect rect(left, spectrogramRect.y(), 10, spectrogramRect.height());
        IndexedImage colors(pictureColorCount, 1);
        for (int row = 0; row < pictureColorCount; ++row)
            colors(row, 0) = static_cast<std::uint8_t>(pictureColorCount - 1 - row);
        const auto formatTick = [&](int y, double levelDb) {
            return formatSvgText({rect.right() + 5, y}, "start", formatDecimal(levelDb, 0) + " dBFS");
        };
        return formatSvgImage(rect, colors) + formatTick(rect.top() + 9, m_maxLevelDb) +
               formatTick(rect.bottom(), m_maxLevelDb - pictureRangeDb);
    }

    int m_channel;
    int m_sampleRate;
    IndexRange m_span;
    IndexRange m_range; ///< the samples in the picture
    Index m_windowLength;
    ValueRange m_frequencies; ///< Hz
    std::vector<PicturePanel> m_panels;

    // The scales of all panels. They have a minimum, since a dead channel is constant.
    float m_peak = 1e-5F;
    float m_maxLevelDb = -100;
};

} // namespace

QString renderFaultPicture(const Recording& original, const Recording* repaired, int channel, IndexRange span)
{
    FaultPicture picture(original, channel, span);
    picture.addPanel(original, repaired == nullptr ? Tr::tr("As recorded") : Tr::tr("Before repair"),
                     "#b4432f");
    if (repaired != nullptr)
        picture.addPanel(*repaired, Tr::tr("After repair"), "#1f7a5c");
    return picture.formatSvg();
}

} // namespace micmend
