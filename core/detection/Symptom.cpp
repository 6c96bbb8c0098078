#include "core/detection/Symptom.h"

#include "core/dsp/Quantile.h"

namespace micmend {

Symptoms filterSymptoms(const Symptoms& symptoms, Index channel, std::initializer_list<SymptomType> types)
{
    Symptoms selected;
    for (const Symptom& symptom : symptoms) {
        if (symptom.channel == channel && std::ranges::contains(types, symptom.type))
            selected.push_back(symptom);
    }
    std::ranges::stable_sort(selected, {}, [](const Symptom& symptom) { return symptom.range.begin; });
    return selected;
}

std::vector<Symptoms> groupSymptoms(const Symptoms& symptoms, Index maxGap)
{
    std::vector<Symptoms> groups;
    Index end = 0;
    for (const Symptom& symptom : symptoms) {
        if (groups.empty() || symptom.range.begin > end + maxGap)
            groups.emplace_back();
        groups.back().push_back(symptom);
        end = std::max(end, symptom.range.end);
    }
    return groups;
}

RangeList getSymptomRanges(const Symptoms& symptoms)
{
    return mergeRanges(symptoms | std::views::transform(&Symptom::range) | std::ranges::to<RangeList>());
}

std::pair<IndexRange, float> findMaxSumRange(const Signal& scores)
{
    std::pair<IndexRange, float> best{{}, 0};
    Index begin = 0;
    float sum = 0;
    for (Index index = 0; index < scores.size(); ++index) {
        if (sum <= 0) {
            begin = index;
            sum = 0;
        }
        sum += scores[index];
        if (sum > best.second)
            best = {{begin, index + 1}, sum};
    }
    return best;
}

float computeMedianOfOthers(Signal values, Index channel)
{
    values[channel] = NAN;
    return computeQuantile(values, 0.5);
}

} // namespace micmend
