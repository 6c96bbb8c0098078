#include "core/faults/AudacityLabels.h"

#include "core/base/Files.h"

#include <algorithm>

namespace micmend {

QByteArray formatAudacityLabels(Faults faults, double durationSeconds, const FaultDescriber& describeFault)
{
    std::ranges::stable_sort(faults, {}, &Fault::start);
    QString text;
    for (const Fault& fault : faults) {
        text += QString("%1\t%2\t%3\n")
                    .arg(QString::number(fault.start, 'f', 6),
                         QString::number(std::min(fault.end, durationSeconds), 'f', 6),
                         formatFaultLabel(fault, describeFault));
    }
    return text.toUtf8();
}

void saveAudacityLabels(const Faults& faults, double durationSeconds, const QString& path)
{
    saveFileAtomically(path, formatAudacityLabels(faults, durationSeconds));
}

} // namespace micmend
