// repair IN.wav OUT.wav: finds the failed channels of a recording, and resynthesises them.

#include <core/detection/Detect.h>
#include <core/export/RepairedAudio.h>

#include <QFile>

int main(int argc, char** argv)
{
    using namespace micmend;
    if (argc != 3 || QFile::exists(argv[2]))
        return 2;
    const RecordingPtr recording = openRecording({argv[1]});
    Faults faults;
    for (const Finding& finding : detectFaults(*recording))
        faults.push_back(finding.fault());
    const RecoveryRequest request{.method = Method::Masked, .modelPath = MODEL};
    const RecoverySettings settings = resolve(request, Layout::Array, recording->channels());
    saveRepairedAudio(withFaults(recording, faults), settings, settings.iterations, argv[2]);
}
