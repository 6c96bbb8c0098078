#include "core/faults/RavenTable.h"

#include "core/base/Files.h"

#include <algorithm>

namespace micmend {

QByteArray formatRavenTable(Faults faults, const AudioFormat& format, const FaultDescriber& describeFault)
{
    std::ranges::stable_sort(faults, {}, &Fault::start);
    const double durationSeconds = static_cast<double>(format.length) / format.sampleRate;
    QString text = "Selection\tView\tChannel\tBegin Time (s)\tEnd Time (s)\tLow Freq (Hz)\tHigh Freq (Hz)\t"
                   "Annotation\n";
    for (int selection = 1; const Fault& fault : faults) {
        text += QString("%1\tSpectrogram 1\t%2\t%3\t%4\t0.0\t%5\t%6\n")
                    .arg(QString::number(selection++), QString::number(fault.channel + 1),
                         QString::number(fault.start, 'f', 6),
                         QString::number(std::min(fault.end, durationSeconds), 'f', 6),
                         QString::number(format.sampleRate / 2.0, 'f', 1),
                         formatFaultLabel(fault, describeFault));
    }
    return text.toUtf8();
}

void saveRavenTable(const Faults& faults, const AudioFormat& format, const QString& path)
{
    saveFileAtomically(path, formatRavenTable(faults, format));
}

} // namespace micmend
