#include "core/takes/TrackFileName.h"

#include <QRegularExpression>

namespace micmend {

std::optional<TrackFileName> parseTrackFileName(const QString& path)
{
    // "Track 01.wav" alone is a numbered take, so that word and "c" require a take name before them.
    static const QRegularExpression pattern(
        R"(\A(?<take>.*?) (?: [._\ -] | (?<=/)(?!track|c\d) | \A(?!track|c\d) )
           (?<designator> (?|
                 (?<scheme>c|ch|chan|channel|mic|trk|track) [_-]? (?<number>\d{1,3})
               | () Tr (\d{1,2}) (?:_[2468])?
               | LR | MS | Tr(?:LR|L_R|L|R|Mic) ))
           \.\w+\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::ExtendedPatternSyntaxOption);
    const QRegularExpressionMatch match = pattern.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    return TrackFileName{match.captured("take"), match.captured("designator"),
                         match.captured("scheme").toLower(), match.captured("number").toInt()};
}

} // namespace micmend
