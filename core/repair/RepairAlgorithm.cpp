#include "core/repair/RepairAlgorithm.h"

#include "core/repair/algorithms/Algorithms.h"

namespace micmend {

const std::vector<RepairAlgorithm>& getRepairAlgorithms()
{
    static const std::vector algorithms{
        defineDeclipping(),       defineInterpolation(), defineHumRemoval(),        defineGainCorrection(),
        defineDcRemoval(),        defineRealignment(),   defineChannelReordering(), defineEqualization(),
        defineNoiseSuppression(), defineReconstruction()};
    return algorithms;
}

const RepairAlgorithm& getRepairAlgorithm(const QString& name)
{
    QStringList names;
    for (const RepairAlgorithm& algorithm : getRepairAlgorithms()) {
        if (algorithm.name == name)
            return algorithm;
        names.append(algorithm.name);
    }
    names.append(noRepairName);
    throw Error(Tr::tr("The repair algorithm is “%1”; expected one of: %2.").arg(name, names.join(", ")));
}

void checkRepairOptions(const RepairOptions& options)
{
    if (!options.algorithm.isEmpty() && options.algorithm != noRepairName)
        getRepairAlgorithm(options.algorithm);
    for (const RepairAlgorithm& algorithm : getRepairAlgorithms()) {
        for (const AlgorithmOption& option : algorithm.options) {
            if (const double value = option.getValue(options.values); !option.limits.containsValue(value))
                throw Error(Tr::tr("The option --%1 is %2; expected %3 to %4.")
                                .arg(option.name)
                                .arg(value)
                                .arg(option.limits.low)
                                .arg(option.limits.high));
        }
    }
}

} // namespace micmend
