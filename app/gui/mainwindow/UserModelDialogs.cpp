#include "app/gui/mainwindow/UserModelDialogs.h"

#include "app/gui/mainwindow/Preferences.h"
#include "app/gui/state/UserModelController.h"
#include "core/models/UserModel.h"

#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace micmend {

bool confirmRunningModel(QWidget& parent, const QString& path)
{
    QMessageBox messageBox(
        QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
        Tr::tr("Run this model?\n\n%1\n\nThe workspace, study or lesson that you opened names this file. It "
               "runs as a program, with access to all of your files. Run it only if you trust its author.")
            .arg(path),
        QMessageBox::NoButton, &parent);
    messageBox.setTextFormat(Qt::PlainText);
    const QPushButton* runButton = messageBox.addButton(Tr::tr("Run"), QMessageBox::AcceptRole);
    messageBox.setDefaultButton(messageBox.addButton(Tr::tr("Do not run"), QMessageBox::RejectRole));
    messageBox.exec();
    return messageBox.clickedButton() == runButton;
}

void promptForInterpreter(QWidget& parent, UserModelController& controller)
{
    const QString interpreter =
        QInputDialog::getText(&parent, Tr::tr("Python interpreter"),
                              Tr::tr("The interpreter that runs .py and .onnx models, such as the\n"
                                     "full path of bin/python in your virtual environment:"),
                              QLineEdit::Normal, getPythonInterpreter())
            .trimmed();
    if (interpreter.isEmpty())
        return;
    controller.setInterpreter(interpreter);
    preferences::openSettings().setValue("python", getPythonInterpreter());
}

} // namespace micmend
