#include "app/gui/state/RecordingFingerprint.h"

#include <QCryptographicHash>

#include <algorithm>

namespace micmend {
namespace {

constexpr qsizetype firstWindowField = 2;

QString hashSamples(const AudioBuffer& samples, const QByteArray& prefix = {})
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(prefix);
    hash.addData(
        QByteArrayView(reinterpret_cast<const char*>(samples.data()), samples.size() * Index{sizeof(float)}));
    return hash.result().toHex();
}

} // namespace

QString computeFingerprint(const Recording& recording)
{
    constexpr Index windowLength = 4096;
    constexpr Index maxOffset = 1 << 20; // samples: compressed formats seek slowly
    const auto readWindow = [&](Index offset) {
        return recording.readSamples(
            IndexRange{offset, offset + windowLength}.getIntersection(recording.getSampleRange()));
    };
    const QByteArray length = QByteArray::number(qint64{recording.getLength()});
    QStringList fields{length};
    for (Index offset = windowLength / 2; offset <= std::min(maxOffset, recording.getLength() - windowLength);
         offset *= 2) {
        const AudioBuffer window = readWindow(offset);
        // Digital silence occurs in unrelated recordings, so it has no hash.
        fields.append(window.minCoeff() == window.maxCoeff() ? QString() : hashSamples(window).first(8));
    }
    return hashSamples(readWindow(recording.getLength() / 2), length) + '/' + fields.join('/');
}

bool isSameAudio(const QString& stored, const QString& current)
{
    return stored.isEmpty() || stored == current || stored == current.section('/', 0, 0);
}

bool isResizedAudio(const QString& stored, const QString& current)
{
    const QStringList storedFields = stored.split('/');
    const QStringList currentFields = current.split('/');
    const qsizetype windowCount =
        std::max<qsizetype>(0, std::min(storedFields.size(), currentFields.size()) - firstWindowField);
    const QStringList windows = storedFields.mid(firstWindowField, windowCount);
    return storedFields.value(1) != currentFields.value(1) && !windows.join(QString()).isEmpty() &&
           windows == currentFields.mid(firstWindowField, windowCount);
}

} // namespace micmend
