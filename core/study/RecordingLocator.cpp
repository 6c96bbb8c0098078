#include "core/study/RecordingLocator.h"

#include "core/study/StudyPlan.h"

#include <algorithm>

namespace micmend {

Clip RecordingLocator::findClip(const Dataset& openedSet) const
{
    if (startTime.isValid() && openedSet.getSegmentAt)
        return openedSet.getSegmentAt(startTime);
    for (const std::vector<Clip>* clips : {&openedSet.clips, &openedSet.remainders}) {
        if (const auto found = std::ranges::find(*clips, clipName, &Clip::name); found != clips->end())
            return *found;
    }
    throw Error(Tr::tr("The data set has no clip %1.").arg(clipName));
}

MethodFits RecordingLocator::computeStudyFits(const Dataset& openedSet) const
{
    return fitSplit ? computeFoldFits(splitForTest(openedSet, *fitSplit).heldOut,
                                      StudyPlan::getFoldIndex(findClip(openedSet)))
                    : MethodFits();
}

} // namespace micmend
