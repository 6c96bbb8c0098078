#include "core/takes/ClientReport.h"

#include "core/base/StringFormat.h"
#include "core/export/HtmlReport.h"
#include "core/repair/RepairAlgorithm.h"
#include "core/takes/FaultPicture.h"

#include <numeric>

namespace micmend {
namespace {

bool isModified(const RepairSummary& summary)
{
    return summary.modifiedSeconds > 0;
}

QString formatKindName(const Fault& fault)
{
    const QString kind = fault.kind ? getEnumName(*fault.kind) : Tr::tr("unknown");
    return fault.isSimulated ? Tr::tr("%1 (simulated)").arg(kind) : kind;
}

QString formatRepairAction(const RepairSummary& summary)
{
    if (!isModified(summary))
        return Tr::tr("Not changed");
    const QString name = Tr::tr(getRepairAlgorithm(summary.plan.algorithm).displayName);
    return summary.plan.algorithm == reconstructionName ? Tr::tr("%1 (synthesized)").arg(name) : name;
}

/// Raw PCM has no metadata, and cannot be opened by its path alone.
AudioMetadata readOptionalMetadata(const Take& take)
try {
    return readTakeMetadata(take);
} catch (const Error&) {
    return {};
}

QString formatExpectedSnr(const RepairPlan& plan)
{
    if (plan.candidates.empty())
        return "–";
    QString text = formatDecimal(plan.getExpectedSnrBeforeDb(), 1) + " → " +
                   formatDecimal(plan.getExpectedSnrAfterDb(), 1);
    return text.replace("-0.0", "0.0");
}

class TakeSectionWriter {
public:
    explicit TakeSectionWriter(const TakeResult& result)
        : m_result(result), m_metadata(readOptionalMetadata(result.take)), m_faults(result.repairs)
    {
        for (const Finding& finding : result.repaired ? Findings() : result.detection.faults)
            m_faults.push_back({.plan = {.fault = finding.fault()}, .end = finding.end});
        std::ranges::stable_sort(m_faults, {},
                                 [](const RepairSummary& summary) { return summary.plan.fault.start; });
    }

    TakeSection renderSection(HtmlReport& html) const
    {
        const Recording& recording = *m_result.original;
        addDescription(html);
        if (m_faults.empty())
            html.addParagraph(Tr::tr("No faults found."));
        else
            html.addTable(createFaultRows());
        for (const Finding& advisory : m_result.detection.advisories)
            html.addParagraph(
                Tr::tr("Advisory: %1")
                    .arg(formatLocation(advisory.fault(), advisory.end) + ": " + advisory.reason));
        for (const QString& sentence : m_result.detection.skippedChecks)
            html.addParagraph(sentence);
        for (const QString& notice : m_result.notices)
            html.addWarning(notice);
        addPictures(html);

        const auto repairedCount = std::ranges::count_if(m_faults, isModified);
        return {.overviewRow = {m_result.take.getName(),
                                formatTimecode(m_metadata, recording.getSampleRate()),
                                QString::number(recording.channels()),
                                formatDecimal(recording.getDurationSeconds(), 1),
                                QString::number(m_faults.size()),
                                m_result.repaired ? QString::number(repairedCount) : "–",
                                QString::number(m_result.detection.advisories.size())},
                .html = html.getBodyUtf8(),
                .faultCount = static_cast<int>(m_faults.size()),
                .repairedCount = static_cast<int>(repairedCount)};
    }

private:
    [[nodiscard]] QString formatChannel(int channel) const
    {
        const QString name = m_metadata.trackNames.value(channel).simplified();
        const QString number = QString::number(channel + 1);
        return name.isEmpty() ? number
                              : QString("%1 (%2)").arg(number, name).replace(QChar(' '), QChar(QChar::Nbsp));
    }

    [[nodiscard]] QString formatLocation(const Fault& fault, double end) const
    {
        return Tr::tr("Channel %1, %2–%3 s")
            .arg(formatChannel(fault.channel), formatDecimal(fault.start, 3), formatDecimal(end, 3));
    }

    void addDescription(HtmlReport& html) const
    {
        QStringList parts{m_result.take.files.join(", "),
                          QString("%1 Hz").arg(m_result.original->getSampleRate())};
        if (!m_metadata.scene.isEmpty())
            parts.append(Tr::tr("scene %1").arg(m_metadata.scene));
        if (!m_metadata.take.isEmpty())
            parts.append(Tr::tr("take %1").arg(m_metadata.take));
        html.addParagraph(parts.join(" · "));
    }

    [[nodiscard]] std::vector<QStringList> createFaultRows() const
    {
        const int sampleRate = m_result.original->getSampleRate();
        QStringList headings{Tr::tr("Channel"), Tr::tr("Time (s)"), Tr::tr("Fault")};
        if (m_metadata.timeReference)
            headings << Tr::tr("Timecode");
        if (m_result.repaired)
            headings << Tr::tr("Repair") << Tr::tr("Modified (s)") << Tr::tr("Expected SNR (dB)");
        std::vector<QStringList> rows{headings << Tr::tr("Note")};
        for (const RepairSummary& summary : m_faults) {
            const RepairPlan& plan = summary.plan;
            QStringList row{formatChannel(plan.fault.channel),
                            formatDecimal(plan.fault.start, 3) + "–" + formatDecimal(summary.end, 3),
                            formatKindName(plan.fault)};
            if (m_metadata.timeReference)
                row << formatTimecode(m_metadata, sampleRate, std::llround(plan.fault.start * sampleRate));
            if (m_result.repaired)
                row << formatRepairAction(summary) << formatDecimal(summary.modifiedSeconds, 3)
                    << formatExpectedSnr(plan);
            rows.push_back(row << (plan.fault.note + ' ' + plan.reason).trimmed());
        }
        return rows;
    }

    void addPictures(HtmlReport& html) const
    {
        constexpr std::size_t maxPictureCount = 6;
        std::vector<std::size_t> indices(m_faults.size());
        std::ranges::iota(indices, std::size_t{0});
        if (indices.size() > maxPictureCount) {
            html.addParagraph(
                Tr::tr("The pictures show the %1 longest faults, modified ones first.").arg(maxPictureCount));
            std::ranges::stable_sort(indices, std::greater(), [&](std::size_t index) {
                return std::pair(isModified(m_faults[index]),
                                 m_faults[index].end - m_faults[index].plan.fault.start);
            });
            indices.resize(maxPictureCount);
            std::ranges::sort(indices);
        }
        const Recording& original = *m_result.original;
        for (const std::size_t index : indices) {
            const RepairSummary& summary = m_faults[index];
            const Fault& fault = summary.plan.fault;
            QString caption = formatLocation(fault, summary.end) + ": " + formatKindName(fault);
            if (m_result.repaired)
                caption += " · " + formatRepairAction(summary);
            html.addSvgFigure(
                renderFaultPicture(original, isModified(summary) ? m_result.repaired.get() : nullptr,
                                   fault.channel,
                                   fault.getSampleRange(original.getSampleRate(), original.getLength())),
                caption);
        }
    }

    const TakeResult& m_result;
    AudioMetadata m_metadata;
    std::vector<RepairSummary> m_faults; ///< by start time
};

} // namespace

TakeSection renderTakeSection(const TakeResult& result)
{
    HtmlReport html;
    html.addHeading(result.take.getName());
    if (result.original)
        return TakeSectionWriter(result).renderSection(html);
    // The client has no use for the paths of this machine.
    const QString message = QString(result.errorMessage).remove(result.take.directory + '/');
    html.addWarning(Tr::tr("This take could not be processed. %1").arg(message));
    return {.overviewRow = {result.take.getName(), Tr::tr("not processed"), "", "", "", "", ""},
            .html = html.getBodyUtf8(),
            .hasFailed = true};
}

ClientReport::ClientReport(QString subject)
    : m_subject(std::move(subject)),
      m_overviewRows{{Tr::tr("Take"), Tr::tr("Timecode"), Tr::tr("Channels"), Tr::tr("Duration (s)"),
                      Tr::tr("Faults"), Tr::tr("Repaired"), Tr::tr("Advisories")}}
{
}

void ClientReport::addSection(const TakeSection& section)
{
    const bool isOpen = m_sections.isOpen() || m_sections.open();
    if (!isOpen || m_sections.write(section.html) != section.html.size() || !m_sections.flush())
        throw Error(Tr::tr("Cannot write %1: %2.").arg(m_sections.fileTemplate(), m_sections.errorString()));
    m_overviewRows.push_back(section.overviewRow);
    m_faultyTakeCount += section.faultCount > 0 ? 1 : 0;
    m_failedTakeCount += section.hasFailed ? 1 : 0;
    m_faultCount += section.faultCount;
    m_repairedCount += section.repairedCount;
}

void ClientReport::saveToFile(const QString& path, const QStringList& notices)
{
    const auto takeCount = std::ssize(m_overviewRows) - 1;
    HtmlReport html(Tr::tr("Microphone faults in %1").arg(m_subject));
    html.addParagraph(Tr::tr("Takes with faults: %1 of %2. Faults: %3, of which repaired: %4.")
                          .arg(m_faultyTakeCount)
                          .arg(takeCount)
                          .arg(m_faultCount)
                          .arg(m_repairedCount));
    if (m_failedTakeCount > 0)
        html.addWarning(Tr::tr("Takes that could not be processed: %1.").arg(m_failedTakeCount));
    for (const QString& notice : notices)
        html.addWarning(notice);
    html.addParagraph(Tr::tr("The original files are unchanged. An advisory is a difference between channels "
                             "that may be intended."));
    if (m_repairedCount > 0)
        html.addParagraph(Tr::tr("In the repaired copies, only the listed faults are modified. Synthesized "
                                 "audio is predicted from the "
                                 "other channels, and is not a measurement. The expected signal-to-noise "
                                 "ratio (SNR), before and after, "
                                 "is estimated by repairing the same fault in healthy audio."));
    html.addTable(m_overviewRows);
    html.saveToFile(path, getUiLanguageCode(), takeCount > 0 ? &m_sections : nullptr);
}

} // namespace micmend
