#include "app/gui/panels/QuestionDialog.h"

#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace micmend {

qsizetype askQuestion(QWidget& parent, const QString& question, const QString& details,
                      const QStringList& answers)
{
    QMessageBox messageBox(QMessageBox::Question, QGuiApplication::applicationDisplayName(),
                           question + "\n\n" + details, QMessageBox::NoButton, &parent);
    messageBox.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(messageBox.addButton(
            answer, buttons.isEmpty() ? QMessageBox::AcceptRole
                                      : (&answer == &answers.last() ? QMessageBox::RejectRole
                                                                    : QMessageBox::DestructiveRole)));
    messageBox.setDefaultButton(qobject_cast<QPushButton*>(buttons.first()));
    messageBox.exec();
    return buttons.contains(messageBox.clickedButton()) ? buttons.indexOf(messageBox.clickedButton())
                                                        : answers.size() - 1;
}

} // namespace micmend
