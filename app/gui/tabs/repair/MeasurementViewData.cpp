#include "app/gui/tabs/repair/MeasurementViewData.h"

#include "core/base/StringFormat.h"
#include "widgets/Theme.h"

namespace micmend {
namespace {

/// With more channels than the theme has colors, only the selected and the reference channel are plotted.
constexpr int maxPlottedChannelCount = 6;

/// Shows a dash for the infinite levels of silence too.
TableCell createFiniteCell(double value, int decimalCount)
{
    return TableCell::fromNumber(std::isfinite(value) ? value : qQNaN(), decimalCount);
}

QList<double> toFiniteList(const Eigen::ArrayXd& values)
{
    const Eigen::ArrayXd finite = values.isFinite().select(values, qQNaN());
    return {finite.begin(), finite.end()};
}

class MeasurementFormatter {
public:
    MeasurementFormatter(const Measurement& measurement, const MeasurementSource& source,
                         const MeasurementSettings& settings)
        : m_measurement(measurement), m_source(source), m_settings(settings),
          m_offsetDb(settings.fullScaleSplDb.value_or(0))
    {
    }

    [[nodiscard]] QString formatCaption() const
    {
        const double sampleRate = m_source.recording->getSampleRate();
        QStringList parts{m_source.description,
                          Tr::tr("%1–%2 s").arg(
                              formatDecimal(static_cast<double>(m_measurement.range.begin) / sampleRate, 3),
                              formatDecimal(static_cast<double>(m_measurement.range.end) / sampleRate, 3))};
        if (m_measurement.windowCount > 0)
            parts.append(Tr::tr("%1 averages, bin width %2 Hz")
                             .arg(QString::number(m_measurement.windowCount),
                                  formatDecimal(m_measurement.binFrequencies[1], 1)));
        parts.removeAll(QString());
        return parts.join(" · ");
    }

    [[nodiscard]] TableRows createLevelRows() const
    {
        TableRows rows;
        for (int channel = 0; const ChannelMeasurement& result : m_measurement.channels) {
            const ChannelLevels& levels = result.levels;
            rows.push_back({{formatChannelName(m_source, channel)},
                            createFiniteCell(levels.levelDb + m_offsetDb, 1),
                            createFiniteCell(levels.peakDb + m_offsetDb, 1),
                            createFiniteCell(levels.getCrestFactorDb(), 1),
                            createFiniteCell(100 * levels.dcOffset, 3),
                            createFiniteCell(levels.noiseFloorDb + m_offsetDb, 1),
                            {formatPolarity(channel)}});
            ++channel;
        }
        return rows;
    }

    [[nodiscard]] TableRows createDelayRows() const
    {
        TableRows rows;
        for (int channel = 0; const ChannelMeasurement& result : m_measurement.channels) {
            const double seconds = result.delay ? result.delay->seconds : qQNaN();
            if (channel != m_settings.referenceChannel)
                rows.push_back({{formatChannelName(m_source, channel)},
                                createFiniteCell(1000 * seconds, 3),
                                createFiniteCell(seconds * m_source.recording->getSampleRate(), 1),
                                {formatPolarity(channel)}});
            ++channel;
        }
        return rows;
    }

    void addCurves(MeasurementViewData& data) const
    {
        if (m_measurement.windowCount == 0)
            return;
        const Index binCount = m_measurement.binFrequencies.size() - 1; // a log axis has no 0 Hz
        data.narrowBand.positions = data.coherence.positions =
            toFiniteList(m_measurement.binFrequencies.tail(binCount));
        data.thirdOctaves.positions = toFiniteList(m_measurement.bandFrequencies);
        for (const int channel : listPlottedChannels()) {
            const ChannelMeasurement& result = m_measurement.channels[channel];
            const auto addCurve = [&](PlotContent& content, const Eigen::ArrayXd& values) {
                content.curves.push_back(
                    {.name = formatChannelName(m_source, channel),
                     .color = getChannelColor(channel),
                     .values = toFiniteList(values),
                     .isFaint = channel != m_settings.channel || content.axis == PlotAxis::Frequency});
            };
            addCurve(data.narrowBand, result.densityDb.tail(binCount) + m_offsetDb);
            addCurve(data.thirdOctaves, result.thirdOctaveDb + m_offsetDb);
            if (channel == m_settings.channel)
                addCurve(data.coherence, result.coherence.tail(binCount));
        }
        QString& name = data.coherence.curves.front().name;
        name = Tr::tr("%1 against %2").arg(name, formatChannelName(m_source, m_settings.referenceChannel));
    }

private:
    [[nodiscard]] bool canPlotAllChannels() const
    {
        return std::ssize(m_measurement.channels) <= maxPlottedChannelCount;
    }

    /// The selected channel comes last, so that it is drawn on top.
    [[nodiscard]] std::vector<int> listPlottedChannels() const
    {
        std::vector<int> channels;
        for (int channel = 0; channel < std::ssize(m_measurement.channels); ++channel) {
            if (channel != m_settings.channel &&
                (canPlotAllChannels() || channel == m_settings.referenceChannel))
                channels.push_back(channel);
        }
        channels.push_back(m_settings.channel);
        return channels;
    }

    [[nodiscard]] QColor getChannelColor(int channel) const
    {
        return theme::getSeriesColor(canPlotAllChannels() ? channel
                                                          : static_cast<int>(channel == m_settings.channel));
    }

    [[nodiscard]] QString formatPolarity(int channel) const
    {
        if (channel == m_settings.referenceChannel)
            return Tr::tr("reference");
        const std::optional<DelayMeasurement>& delay = m_measurement.channels[channel].delay;
        if (!delay || delay->polarity == Polarity::Ambiguous)
            return Tr::tr("undetermined");
        return delay->polarity == Polarity::Inverted ? Tr::tr("inverted") : Tr::tr("normal");
    }

    const Measurement& m_measurement;
    const MeasurementSource& m_source;
    const MeasurementSettings& m_settings;
    double m_offsetDb;
};

} // namespace

QString formatChannelName(const MeasurementSource& source, int channel)
{
    return (QString::number(channel + 1) + ' ' + source.trackNames.value(channel)).simplified();
}

MeasurementViewData createMeasurementViewData(const Measurement* measurement, const MeasurementSource& source,
                                              const MeasurementSettings& settings, const QString& placeholder)
{
    const QString unit = settings.fullScaleSplDb ? "dB SPL" : "dBFS";
    MeasurementViewData data;
    data.caption = placeholder;
    data.levels.headings = {
        Tr::tr("Channel"),           Tr::tr("Level (%1)").arg(unit), Tr::tr("Peak (%1)").arg(unit),
        Tr::tr("Crest factor (dB)"), Tr::tr("DC offset (%)"),        Tr::tr("Noise floor (%1)").arg(unit),
        Tr::tr("Polarity")};
    data.delays.headings = {Tr::tr("Channel"), Tr::tr("Delay (ms)"), Tr::tr("Samples"), Tr::tr("Polarity")};
    data.narrowBand.leftTitle = unit + "/Hz";
    data.thirdOctaves.leftTitle = Tr::tr("%1/⅓ oct").arg(unit);
    data.coherence.leftTitle = Tr::tr("Coherence");
    data.coherence.leftRange = ValueRange{0, 1};
    data.narrowBand.axis = data.coherence.axis = PlotAxis::Frequency;
    data.thirdOctaves.axis = PlotAxis::ThirdOctaves;
    for (PlotContent* content : {&data.narrowBand, &data.thirdOctaves, &data.coherence})
        content->placeholder = measurement == nullptr ? placeholder : Tr::tr("The selection is too short.");
    if (measurement == nullptr)
        return data;

    const MeasurementFormatter formatter(*measurement, source, settings);
    data.caption = formatter.formatCaption();
    data.levels.rows = formatter.createLevelRows();
    data.delays.rows = formatter.createDelayRows();
    formatter.addCurves(data);
    return data;
}

} // namespace micmend
