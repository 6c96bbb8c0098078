#include "core/models/Architecture.h"

#include "core/base/Error.h"

#include <ranges>

namespace micmend {
namespace {

const std::vector<Architecture>& getArchitectures()
{
    static const std::vector<Architecture> architectures{
        makeAutoencoderArchitecture(), makeMaskedArchitecture(),        makeGeneralMaskedArchitecture(),
        makeConvMixerArchitecture(),   makeDcaseBaselineArchitecture(), makeCnnArchitecture(),
        makeSharedCnnArchitecture(),   makePsCnnArchitecture()};
    return architectures;
}

} // namespace

const Architecture& findArchitecture(const QString& name)
{
    for (const Architecture& architecture : getArchitectures()) {
        if (architecture.name == name)
            return architecture;
    }
    throw Error(Tr::tr("“%1” is not one of: %2.").arg(name, getArchitectureNames().join(", ")));
}

QStringList getArchitectureNames()
{
    return getArchitectures() | std::views::transform(&Architecture::name) | std::ranges::to<QStringList>();
}

QStringList getClassifierNames()
{
    QStringList names = getArchitectureNames();
    names.removeIf(
        [](const QString& name) { return findArchitecture(name).task != ModelTask::Classification; });
    return names;
}

QStringList getBundledModelNames()
{
    return getArchitectureNames() << paperAutoencoderName;
}

bool isModelFile(const QString& nameOrPath)
{
    return !nameOrPath.isEmpty() && !nameOrPath.endsWith(functionNameSuffix) &&
           nameOrPath != kernelRidgeName && !getBundledModelNames().contains(nameOrPath);
}

} // namespace micmend
