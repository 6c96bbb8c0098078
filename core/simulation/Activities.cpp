#include "core/simulation/Activities.h"

#include <ranges>

namespace micmend {
namespace {

std::vector<Activity> createActivities()
{
    using enum SourceLocation;
    const SoundSource fridge{{Fridge}, {"fridge"}, -62, 0.7};
    const SoundSource clock{{Sofa}, {"clock"}, -68, 0.2};
    const SoundSource movement{{Anywhere}, {"footsteps", "footsteps", "cough", "drawer"}, -54, 0.2, 6};
    const SoundSource occasionalSpeech{{DiningTable, Worktop}, {"speech"}, -48, 0.1, 15};

    return {
        {"absence", {fridge, clock}},
        {"cooking",
         {{{Stove}, {"frying", "frying", "frying", "boiling"}, -38},
          {{Stove}, {"extractor_fan", "extractor_fan", "microwave"}, -42, 0.7},
          {{Worktop}, {"chopping", "chopping", "cupboard", "cutlery"}, -44, 0.6, 3},
          occasionalSpeech,
          movement,
          fridge}},
        {"dishwashing",
         {{{Sink}, {"washing_up", "washing_up", "washing_up", "tap"}, -38},
          {{Sink}, {"plates", "plates", "cutlery"}, -41, 0.9, 1.5},
          occasionalSpeech,
          movement,
          fridge}},
        {"eating",
         {{{DiningTable}, {"cutlery", "cutlery", "plates"}, -46, 1, 1.5},
          {{DiningTable}, {"chewing"}, -52, 0.8, 1},
          occasionalSpeech,
          movement,
          fridge,
          clock}},
        {"other",
         {{{Anywhere}, {"door", "cupboard", "drawer", "sweeping", "paper"}, -46, 1, 2},
          {{Anywhere}, {"footsteps"}, -49, 0.8, 1},
          fridge,
          clock}},
        {"social_activity",
         {{{Sofa, DiningTable}, {"speech"}, -36, 1, 0.8},
          {{Sofa, DiningTable}, {"speech"}, -39, 0.6, 4},
          movement,
          fridge}},
        {"vacuum_cleaner", {{{Anywhere}, {"vacuum"}, -24}, movement, fridge}},
        {"watching_tv",
         {{{Television}, {"speech"}, -36, 1, 0.4}, {{Television}, {"music"}, -41, 0.7}, movement, fridge}},
        {"working",
         {{{Desk}, {"typing", "typing", "typing", "mouse"}, -57, 1, 0.5},
          {{Desk}, {"paper", "mouse"}, -61, 0.4, 4},
          fridge,
          clock}}};
}

} // namespace

const std::vector<Activity>& getActivities()
{
    static const std::vector<Activity> activities = createActivities();
    return activities;
}

QStringList getActivityLabels()
{
    return getActivities() | std::views::transform(&Activity::label) | std::ranges::to<QStringList>();
}

QStringList getSoundKinds()
{
    QStringList kinds;
    for (const Activity& activity : getActivities()) {
        for (const SoundSource& source : activity.sources)
            kinds.append(source.kinds);
    }
    kinds.sort();
    kinds.removeDuplicates();
    return kinds;
}

} // namespace micmend
