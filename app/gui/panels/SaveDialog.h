#pragma once

#include <QFileDialog>

namespace micmend {

/// Returns the selected path, or an empty string on cancel. `filters` have the form “WAV (*.wav)”; the
/// selected filter's suffix is appended if the name has none.
inline QString promptForSavePath(QWidget* parent, const QString& title, const QStringList& filters,
                                 const QString& suggestedPath = {})
{
    QFileDialog dialog(parent, title);
    const auto updateDefaultSuffix = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains("*.") ? filter.section('.', -1).chopped(1) : QString());
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(suggestedPath);
    updateDefaultSuffix(filters.value(0));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, updateDefaultSuffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

} // namespace micmend
