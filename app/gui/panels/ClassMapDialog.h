#pragma once

#include "app/gui/state/AppStateLoader.h"
#include "app/gui/state/ModelRegistry.h"

#include <QDialog>

class QComboBox;
class QPushButton;

namespace micmend {

/// Edits the map from a data set's class names to those of a model.
class ClassMapDialog : public QDialog {
    Q_OBJECT

public:
    /// Offers `modelClasses` for each of `datasetClasses`, and accepts any other name.
    ClassMapDialog(const QStringList& datasetClasses, const QStringList& modelClasses,
                   const ClassMap& classMap, QWidget* parent);

    /// Creates a button that opens the dialog for the open data set, and reloads that with the new map.
    static QPushButton* createOpenButton(const Document& document, const DatasetStore& datasetStore,
                                         AppStateLoader& loader, const ModelRegistry& modelRegistry);

    /// Omits the classes whose names are unchanged.
    [[nodiscard]] ClassMap getClassMap() const;

private:
    std::vector<std::pair<QString, QComboBox*>> m_rows;
};

} // namespace micmend
