#include "app/gui/tutorial/TutorialPanel.h"

#include "app/gui/panels/SaveDialog.h"
#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tutorial/OverlayWidget.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace micmend {
namespace {

/// Draws a highlight frame just inside the edge of its parent widget.
class HighlightFrame : public OverlayWidget<QWidget> {
public:
    explicit HighlightFrame(QWidget* targetWidget) : OverlayWidget(targetWidget)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::getAccentColor(), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
    }
};

} // namespace

TutorialPanel::TutorialPanel(TutorialController& controller)
    : m_controller(controller), m_titleLabel(theme::createHeadingLabel({})), m_textLabel(new QLabel),
      m_backButton(createButton("lessonBack", tr("Back"), tr("The previous step (Page Up)"))),
      m_nextButton(createButton("lessonNext", {}, tr("The next step (Page Down)"))),
      m_questionLabel(theme::createHeadingLabel({})),
      m_choiceComboBox(createComboBox("lessonChoice", tr("Your answer"))),
      m_answerEdit(setWidgetNames(new QLineEdit, "lessonAnswer", tr("Your answer")))
{
    QPalette tintedPalette = palette();
    tintedPalette.setColor(QPalette::Window,
                           theme::blendColors(theme::getBackgroundColor(), theme::getAccentColor(), 0.13));
    setPalette(tintedPalette);
    setAutoFillBackground(true);
    m_titleLabel->setWordWrap(true);
    m_titleLabel->setFixedWidth(theme::scalePixels(165));
    m_textLabel->setObjectName("lessonText");
    m_textLabel->setTextFormat(Qt::PlainText);
    m_textLabel->setWordWrap(true);
    m_textLabel->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    QPushButton* closeButton = createButton("lessonClose", tr("Leave"), tr("Leave the lesson"));

    auto* textLayout = new QHBoxLayout;
    textLayout->addWidget(m_titleLabel);
    textLayout->addWidget(m_textLabel, 1);
    for (QPushButton* button : {m_backButton, m_nextButton, closeButton})
        textLayout->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 3);
    layout->setSpacing(3);
    layout->addLayout(textLayout);
    layout->addWidget(createQuestionRow());

    connect(m_backButton, &QPushButton::clicked, this,
            [this] { m_controller.goToStep(m_controller.getStepIndex() - 1); });
    connect(m_nextButton, &QPushButton::clicked, this,
            [this] { m_controller.goToStep(m_controller.getStepIndex() + 1); });
    connect(closeButton, &QPushButton::clicked, &controller, &TutorialController::finishLesson);
    connect(&controller, &TutorialController::stepChanged, this, &TutorialPanel::updateStep);
    QMetaObject::invokeMethod(this, &TutorialPanel::updateStep,
                              Qt::QueuedConnection); // after the target widgets are created
}

void TutorialPanel::promptAndSaveAnswers(TutorialController& controller, QWidget* parent)
{
    if (const QString path = promptForSavePath(parent, tr("Save the answers"), {"CSV (*.csv)"});
        !path.isEmpty())
        controller.saveAnswers(path);
}

QWidget* TutorialPanel::createQuestionRow()
{
    m_questionLabel->setObjectName("lessonQuestion");
    m_questionLabel->setWordWrap(true);
    m_choiceComboBox->setPlaceholderText(tr("Your answer"));
    m_answerEdit->setPlaceholderText(tr("Your answer"));
    QPushButton* saveButton =
        createButton("lessonSave", tr("Save the answers…"), tr("Save all answers so far as a CSV file."));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(m_titleLabel->maximumWidth() + 3, 0, 0, 0);
    layout->addWidget(m_questionLabel, 5);
    layout->addWidget(m_choiceComboBox, 2);
    layout->addWidget(m_answerEdit, 2);
    layout->addWidget(saveButton);
    row->hide();

    connect(m_choiceComboBox, &QComboBox::textActivated, this, [this](const QString& choice) {
        m_controller.setAnswer(choice);
        m_choiceComboBox->clearFocus(); // the keys that follow are shortcuts
    });
    connect(m_answerEdit, &QLineEdit::textEdited, &m_controller, &TutorialController::setAnswer);
    connect(m_answerEdit, &QLineEdit::returnPressed, m_answerEdit, &QWidget::clearFocus);
    connect(saveButton, &QPushButton::clicked, this, [this] { promptAndSaveAnswers(m_controller, this); });
    return row;
}

void TutorialPanel::updateQuestion(const LessonStep& step)
{
    m_questionLabel->parentWidget()->setHidden(step.question.getText().isEmpty());
    m_questionLabel->setText(m_controller.getQuestion());
    m_choiceComboBox->clear();
    for (const LocalizedText& choice : step.choices)
        m_choiceComboBox->addItem(choice.getText());
    m_choiceComboBox->setCurrentIndex(m_choiceComboBox->findText(m_controller.getAnswer()));
    m_choiceComboBox->setHidden(step.choices.empty());
    m_answerEdit->setText(m_controller.getAnswer());
    m_answerEdit->setVisible(step.choices.empty());
    for (QWidget* field : std::initializer_list<QWidget*>{m_choiceComboBox, m_answerEdit}) {
        field->clearFocus();
        field->setEnabled(!m_controller.getQuestion().isEmpty());
    }
}

void TutorialPanel::updateStep()
{
    const Lesson* lesson = m_controller.getLesson();
    if (lesson == nullptr)
        return;
    const int stepIndex = m_controller.getStepIndex();
    const LessonStep& step = lesson->steps[stepIndex];
    m_titleLabel->setText(lesson->title.getText() +
                          QString("  %1/%2").arg(stepIndex + 1).arg(lesson->steps.size()));
    m_textLabel->setText(m_controller.isStepReady() ? m_controller.getStepText() : tr("Working…"));
    m_backButton->setEnabled(stepIndex > 0);
    const QString lastStepText = lesson->nextPath.isEmpty() ? tr("Finish") : tr("Next lesson");
    m_nextButton->setText(stepIndex + 1 < std::ssize(lesson->steps) ? tr("Next") : lastStepText);
    updateQuestion(step);

    delete m_highlightFrame;
    if (auto* targetWidget = window()->findChild<QWidget*>(step.highlight);
        targetWidget != nullptr && !step.highlight.isEmpty() && m_controller.isStepReady())
        m_highlightFrame = new HighlightFrame(targetWidget);
}

} // namespace micmend
