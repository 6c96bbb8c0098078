#include "app/gui/tabs/repair/ReviewText.h"

#include "app/gui/state/DisplayNames.h"
#include "core/base/StringFormat.h"
#include "widgets/Theme.h"

#include <utility>

namespace micmend {

QString formatTrackLabel(const LoadedRecording& loadedRecording, int channel)
{
    return (QString::number(channel + 1) + "  " + getTrackName(loadedRecording, channel)).trimmed();
}

QString formatFaultKind(const Fault& fault)
{
    return fault.kind ? getDisplayName(*fault.kind) : Tr::tr("unknown kind");
}

QString formatSpanLength(double seconds)
{
    if (seconds < 1)
        return Tr::tr("%1 ms").arg(formatDecimal(1000 * seconds, seconds < 0.01 ? 1 : 0));
    return seconds < 90 ? Tr::tr("%1 s").arg(formatDecimal(seconds, 2)) : formatElapsedTime(seconds, 0);
}

QString getStatusName(const ReviewItem& item)
{
    return std::array{Tr::tr("To review"),     item.finding ? Tr::tr("Accepted") : Tr::tr("Marked"),
                      Tr::tr("Simulated"),     Tr::tr("Rejected"),
                      Tr::tr("Unrecoverable"), Tr::tr("Advisory")}
        .at(std::to_underlying(item.status));
}

QColor getStatusColor(ReviewStatus status)
{
    return std::array{theme::getWarningColor(),   theme::getRecoveredColor(), theme::getResidualColor(),
                      theme::getMutedTextColor(), theme::getFailedColor(),    theme::getMutedTextColor()}
        .at(std::to_underlying(status));
}

} // namespace micmend
