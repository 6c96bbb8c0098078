#include "app/gui/panels/ClassMapDialog.h"

#include "app/gui/panels/WidgetFactory.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>

namespace micmend {
namespace {

/// Returns the classes of the classifier `selector` if the registry has it, else those of all classifiers.
QStringList findModelClasses(const ModelRegistry& modelRegistry, const QString& selector)
{
    QStringList classes;
    for (const ModelEntry& entry : modelRegistry.getModels()) {
        if (entry.selector == selector)
            return entry.model->classes;
        classes += entry.model->classes;
    }
    classes.removeDuplicates();
    return classes;
}

} // namespace

ClassMapDialog::ClassMapDialog(const QStringList& datasetClasses, const QStringList& modelClasses,
                               const ClassMap& classMap, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Map classes"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QWidget;
    auto* formLayout = new QFormLayout(form);
    for (const QString& name : datasetClasses) {
        QComboBox* comboBox = createComboBox(QString("mappedClass%1").arg(m_rows.size() + 1), name);
        comboBox->setEditable(true);
        comboBox->addItem(name);
        comboBox->addItems(modelClasses);
        comboBox->setEditText(classMap.value(name, name));
        auto* label = new QLabel(name + " →");
        label->setTextFormat(Qt::PlainText);
        formLayout->addRow(label, comboBox);
        m_rows.emplace_back(name, comboBox);
    }
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(form);
    scrollArea->setWidgetResizable(true);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    auto* buttonBox = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttonBox->button(QDialogButtonBox::Ok)->setObjectName("applyClassMap");
    connect(buttonBox, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(theme::createCaptionLabel(
        tr("Choose or type the model’s name for each of your classes. Classes with the same name are merged. "
           "Your files are not changed.")));
    layout->addWidget(scrollArea, 1);
    layout->addWidget(buttonBox);
    setMinimumWidth(theme::scalePixels(400));
}

QPushButton* ClassMapDialog::createOpenButton(const Document& document, const DatasetStore& datasetStore,
                                              AppStateLoader& loader, const ModelRegistry& modelRegistry)
{
    QPushButton* button = createButton("mapClasses", tr("Map classes…"),
                                       tr("Rename this data set’s classes to those of a model."));
    button->setEnabled(false);
    connect(&datasetStore, &DatasetStore::datasetChanged, button, [button, &datasetStore] {
        button->setEnabled(!datasetStore.getDataset()->unmappedClasses.isEmpty());
    });
    connect(
        button, &QPushButton::clicked, button, [button, &document, &datasetStore, &loader, &modelRegistry] {
            auto* dialog = new ClassMapDialog(datasetStore.getDataset()->unmappedClasses,
                                              findModelClasses(modelRegistry, document.getState().classifier),
                                              datasetStore.getRequest().classMap, button->window());
            connect(dialog, &QDialog::accepted, &loader,
                    [dialog, &loader, current = datasetStore.getRequest()] {
                        DatasetRequest request = current;
                        request.classMap = dialog->getClassMap();
                        if (request != current)
                            loader.openDataset(request);
                    });
            dialog->open();
        });
    return button;
}

ClassMap ClassMapDialog::getClassMap() const
{
    ClassMap classMap;
    for (const auto& [name, comboBox] : m_rows) {
        // The exported --map-class FROM=TO cannot have an equals sign in TO.
        const QString target = comboBox->currentText().trimmed();
        if (!target.isEmpty() && target != name)
            classMap.insert(name, QString(target).replace('=', '_'));
    }
    return classMap;
}

} // namespace micmend
