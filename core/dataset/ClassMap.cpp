#include "core/dataset/ClassMap.h"

namespace micmend {

void addClassMapping(ClassMap& classMap, const QString& text)
{
    const QString normalized = text.normalized(QString::NormalizationForm_C);
    const QString source = normalized.section('=', 0, -2).trimmed();
    const QString target = normalized.section('=', -1).trimmed();
    if (!text.contains('=') || source.isEmpty() || target.isEmpty())
        throw Error(
            Tr::tr("“%1” is not a class mapping; expected FROM=TO, as in vacuum=vacuum_cleaner.").arg(text));
    if (classMap.contains(source))
        throw Error(Tr::tr("The class “%1” is mapped twice.").arg(source));
    classMap.insert(source, target);
}

Dataset applyClassMap(Dataset dataset, const ClassMap& classMap)
{
    dataset.unmappedClasses = dataset.classes;
    for (const QString& source : classMap.keys()) {
        if (!dataset.classes.contains(source))
            throw Error(Tr::tr("Cannot map the class “%1”: the data set's classes are [%2].")
                            .arg(source, dataset.classes.join(", ")));
    }
    if (classMap.isEmpty())
        return dataset;
    const auto renameLabel = [classMap](QString& label) { label = classMap.value(label, label); };
    std::ranges::for_each(dataset.classes, renameLabel);
    std::ranges::for_each(dataset.clips, renameLabel, &Clip::label);
    std::ranges::for_each(dataset.remainders, renameLabel, &Clip::label);
    std::ranges::for_each(dataset.activities, renameLabel, &ActivityInterval::label);
    dataset.classes.removeDuplicates();
    dataset.classes.sort();
    if (dataset.getSegmentAt) {
        dataset.getSegmentAt = [renameLabel, getSegmentAt = dataset.getSegmentAt](const QDateTime& time) {
            Clip segment = getSegmentAt(time);
            renameLabel(segment.label);
            return segment;
        };
    }
    return dataset;
}

} // namespace micmend
