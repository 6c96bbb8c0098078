#pragma once

#include "app/gui/mainwindow/MainWindow.h"

namespace micmend {

/// Asks for the format of the raw PCM file `path` and for a WAV file, converts it in the background, and
/// opens the result. Workspaces and commands then refer to a file that states its own format.
void importRawPcm(MainWindow& window, StatusReporter& reporter, const QString& path);

} // namespace micmend
