#include "app/gui/tutorial/LessonEditor.h"

#include "app/gui/panels/QuestionDialog.h"
#include "app/gui/panels/SaveDialog.h"
#include "app/gui/panels/WidgetFactory.h"
#include "core/base/Files.h"
#include "core/base/StringFormat.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace micmend {
namespace {

QString formatStepLabel(const LessonStep& step, int index)
{
    const QString text = step.text.getText().simplified();
    return QString("%1. %2").arg(index + 1).arg(text.isEmpty() ? getDisplayName(step.state.view.tab) : text);
}

/// Returns the names of the recordings, data sets and models that `lesson` needs beside its own file.
QStringList listRequiredFiles(Lesson lesson)
{
    QStringList names;
    for (LessonStep& step : lesson.steps)
        step.state.transformPaths([&](const QString& path) { names.append(QFileInfo(path).fileName()); });
    names.removeDuplicates();
    return names;
}

QString getLessonFilter()
{
    return LessonEditor::tr("Lessons (*%1)").arg(lessonSuffix);
}

} // namespace

LessonEditor::LessonEditor(TutorialController& controller, const Document& document, QWidget* parent)
    : QDialog(parent), m_controller(controller), m_document(document),
      m_titleEdit(setWidgetNames(new QLineEdit, "editorTitle", tr("Title"))),
      m_stepList(setWidgetNames(new QListWidget, "editorSteps", tr("Steps"))),
      m_textEdit(setWidgetNames(new QPlainTextEdit, "editorText", tr("Text"))),
      m_questionEdit(setWidgetNames(new QLineEdit, "editorQuestion", tr("Question"))),
      m_choicesEdit(setWidgetNames(new QPlainTextEdit, "editorChoices", tr("Choices"))),
      m_statusLabel(theme::createCaptionLabel()), m_stepControls{m_textEdit, m_questionEdit, m_choicesEdit}
{
    setWindowTitle(tr("Lesson editor") + "[*]");
    m_textEdit->setPlaceholderText(tr("What this view shows. {mse} and {prediction} quote its results."));
    m_questionEdit->setPlaceholderText(tr("Optional"));
    m_choicesEdit->setPlaceholderText(tr("One per line, or none for a typed answer"));
    m_stepList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_statusLabel->setObjectName("editorStatus");
    for (QPlainTextEdit* edit : {m_textEdit, m_choicesEdit})
        edit->setTabChangesFocus(true);
    for (QLineEdit* edit : {m_titleEdit, m_questionEdit})
        edit->setMaxLength(LessonStep::maxTextLength);

    auto* layout = new QFormLayout(this);
    layout->addRow(m_titleEdit->accessibleName(), m_titleEdit);
    layout->addRow(m_stepList->accessibleName(), m_stepList);
    layout->addRow(QString(), createStepButtons());
    for (QWidget* field : std::initializer_list<QWidget*>{m_textEdit, m_questionEdit, m_choicesEdit})
        layout->addRow(field->accessibleName(), field);
    layout->addRow(m_statusLabel);
    layout->addRow(createFileButtons());
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false); // Enter in a field must not trigger one
    resize(theme::scalePixels(560), theme::scalePixels(460));
    connectFields();
    updateStepList(-1);
}

QLayout* LessonEditor::createStepButtons()
{
    auto* layout = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& text, const QString& toolTip,
                               const std::function<void()>& action) {
        QPushButton* button = createButton(name, text, toolTip);
        connect(button, &QPushButton::clicked, this, action);
        layout->addWidget(button);
        return button;
    };
    addButton("editorAdd", tr("Add view"), tr("Add what the main window shows as a step (Ctrl+L there)."),
              [this] { addStep(); });
    const auto replaceState = [this](LessonStep& step) {
        if (!m_document.getState().loadedRecording)
            return;
        const LessonStep captured = m_controller.captureStep();
        std::tie(step.state, step.namedIteration, step.stage) =
            std::tie(captured.state, captured.namedIteration, captured.stage);
    };
    m_stepControls += {addButton("editorReplace", tr("Replace view"),
                                 tr("Give this step what the main window shows, and keep its text."),
                                 [this, replaceState] { editStep(replaceState); }),
                       addButton("editorUp", tr("Up"), {}, [this] { moveStep(-1); }),
                       addButton("editorDown", tr("Down"), {}, [this] { moveStep(1); }),
                       addButton("editorRemove", tr("Remove"), {}, [this] { removeStep(); })};
    return layout;
}

QLayout* LessonEditor::createFileButtons()
{
    QPushButton* previewButton = createButton("editorPreview", tr("Preview"),
                                              tr("Run the lesson in the main window, from this step."));
    QPushButton* newButton = createButton("editorNew", tr("New"), {});
    QPushButton* openButton = createButton("editorOpen", tr("Open…"), {});
    QPushButton* saveButton = createButton("editorSave", tr("Save…"), {});
    QPushButton* closeButton = createButton("editorClose", tr("Close"), {});
    connect(previewButton, &QPushButton::clicked, this,
            [this] { m_controller.startLesson(m_lesson, m_stepList->currentRow()); });
    connect(newButton, &QPushButton::clicked, this, [this] {
        if (confirmDiscard())
            setLesson({}, {});
    });
    connect(openButton, &QPushButton::clicked, this, &LessonEditor::promptAndOpen);
    connect(saveButton, &QPushButton::clicked, this, &LessonEditor::promptAndSave);
    connect(closeButton, &QPushButton::clicked, this, &QDialog::hide);
    m_stepControls += {previewButton, saveButton};
    auto* layout = new QHBoxLayout;
    layout->addWidget(previewButton);
    layout->addStretch(1);
    for (QPushButton* button : {newButton, openButton, saveButton, closeButton})
        layout->addWidget(button);
    return layout;
}

void LessonEditor::connectFields()
{
    connect(m_stepList, &QListWidget::currentRowChanged, this, &LessonEditor::updateFields);
    connect(m_titleEdit, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_lesson.title = LocalizedText::fromString(text);
        setWindowModified(true);
    });
    connect(m_textEdit, &QPlainTextEdit::textChanged, this, [this] {
        editStep(
            [this](LessonStep& step) { step.text = LocalizedText::fromString(m_textEdit->toPlainText()); });
    });
    connect(m_questionEdit, &QLineEdit::textEdited, this, [this](const QString& text) {
        editStep([&](LessonStep& step) { step.question = LocalizedText::fromString(text); });
    });
    connect(m_choicesEdit, &QPlainTextEdit::textChanged, this, [this] {
        editStep([this](LessonStep& step) {
            step.choices.clear();
            for (const QString& line : m_choicesEdit->toPlainText().split('\n', Qt::SkipEmptyParts))
                step.choices.push_back(LocalizedText::fromString(line));
        });
    });
}

void LessonEditor::showEditor()
{
    if (const Lesson* lesson = m_controller.getLesson(); lesson != nullptr && m_lesson.steps.empty())
        setLesson({lesson->title, lesson->steps}, {});
    show();
    activateWindow();
}

void LessonEditor::addStep()
{
    if (!m_document.getState().loadedRecording)
        return;
    const int row = m_stepList->currentRow() + 1;
    m_lesson.steps.insert(m_lesson.steps.begin() + row, m_controller.captureStep());
    setWindowModified(true);
    updateStepList(row);
    showEditor();
    m_textEdit->setFocus();
}

bool LessonEditor::confirmDiscard()
{
    if (!isWindowModified() || m_lesson.steps.empty())
        return true;
    const qsizetype answer = askQuestion(*parentWidget(), tr("Save the changes to the lesson?"),
                                         m_lesson.title.getText(), {tr("Save"), tr("Discard"), tr("Cancel")});
    if (answer == 0)
        promptAndSave();
    return answer == 1 || !isWindowModified();
}

void LessonEditor::editStep(const std::function<void(LessonStep&)>& change)
{
    const int row = m_stepList->currentRow();
    if (row < 0)
        return;
    change(m_lesson.steps.at(row));
    m_stepList->item(row)->setText(formatStepLabel(m_lesson.steps[row], row));
    setWindowModified(true);
}

void LessonEditor::moveStep(int offset)
{
    const int row = m_stepList->currentRow();
    if (!IndexRange{0, std::ssize(m_lesson.steps)}.containsIndex(row + offset))
        return;
    std::swap(m_lesson.steps.at(row), m_lesson.steps.at(row + offset));
    setWindowModified(true);
    updateStepList(row + offset);
}

void LessonEditor::removeStep()
{
    const int row = m_stepList->currentRow();
    m_lesson.steps.erase(m_lesson.steps.begin() + row);
    setWindowModified(true);
    updateStepList(std::min(row, static_cast<int>(m_lesson.steps.size()) - 1));
}

void LessonEditor::setLesson(Lesson lesson, const QString& path)
{
    m_lesson = std::move(lesson);
    m_path = path;
    m_titleEdit->setText(m_lesson.title.getText());
    setWindowModified(false);
    updateStepList(m_lesson.steps.empty() ? -1 : 0);
}

void LessonEditor::promptAndOpen()
{
    const QString path =
        confirmDiscard() ? QFileDialog::getOpenFileName(this, tr("Open a lesson"), m_path, getLessonFilter())
                         : QString();
    try {
        if (!path.isEmpty())
            setLesson(loadLesson(path), path);
    } catch (const Error& error) {
        m_statusLabel->setText(getExceptionMessage(error));
    }
}

void LessonEditor::promptAndSave()
{
    const QString path = promptForSavePath(this, tr("Save the lesson"), {getLessonFilter()}, m_path);
    if (path.isEmpty())
        return;
    try {
        requireSuffix(path, lessonSuffix);
        saveLesson(m_lesson, path);
        m_path = path;
        setWindowModified(false);
        const QStringList files = listRequiredFiles(m_lesson);
        m_statusLabel->setText(
            tr("Saved %1.").arg(QFileInfo(path).fileName()) + ' ' +
            (files.isEmpty()
                 ? tr("The class needs only this file.")
                 : tr("Hand it out with %1, at the same relative paths.").arg(formatTruncatedList(files))));
    } catch (const Error& error) {
        m_statusLabel->setText(getExceptionMessage(error));
        show();
    }
}

void LessonEditor::updateStepList(int selectedRow)
{
    {
        const QSignalBlocker signalBlocker(m_stepList);
        m_stepList->clear();
        for (const LessonStep& step : m_lesson.steps)
            m_stepList->addItem(formatStepLabel(step, m_stepList->count()));
        m_stepList->setCurrentRow(selectedRow);
    }
    m_statusLabel->setText(tr("Set up a view in the main window, and add it as a step."));
    updateFields();
}

void LessonEditor::updateFields()
{
    const int row = m_stepList->currentRow();
    const LessonStep step = row < 0 ? LessonStep{.state = {}} : m_lesson.steps.at(row);
    QStringList choices;
    for (const LocalizedText& choice : step.choices)
        choices.append(choice.getText());
    const QSignalBlocker textBlocker(m_textEdit);
    const QSignalBlocker choicesBlocker(m_choicesEdit);
    m_textEdit->setPlainText(step.text.getText());
    m_questionEdit->setText(step.question.getText());
    m_choicesEdit->setPlainText(choices.join('\n'));
    for (QWidget* control : std::as_const(m_stepControls))
        control->setEnabled(row >= 0);
}

} // namespace micmend
