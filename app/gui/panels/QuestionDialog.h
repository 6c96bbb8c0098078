#pragma once

#include <QWidget>

namespace micmend {

/// Returns the index of the selected answer, or the last index if the box is closed. The text is plain,
/// because it may contain paths.
qsizetype askQuestion(QWidget& parent, const QString& question, const QString& details,
                      const QStringList& answers);

} // namespace micmend
