#include "widgets/Banner.h"

#include "widgets/Theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

#include <utility>

namespace micmend {

Banner::Banner(const QColor& color, QWidget* parent)
    : QFrame(parent), m_label(new QLabel), m_detailsButton(new QPushButton(tr("Details…")))
{
    QPalette tintedPalette = palette();
    tintedPalette.setColor(QPalette::Window, theme::blendColors(theme::getBackgroundColor(), color, 0.16));
    setPalette(tintedPalette);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(100);
    m_detailsButton->setObjectName("details");
    connect(m_detailsButton, &QPushButton::clicked, this, &Banner::showDetails);
    auto* dismissButton = new QToolButton;
    dismissButton->setText("×");
    dismissButton->setAutoRaise(true);
    dismissButton->setAccessibleName(tr("Dismiss"));
    connect(dismissButton, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 2, 2);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_detailsButton, 0, Qt::AlignTop);
    layout->addWidget(dismissButton, 0, Qt::AlignTop);
    hide();
}

QPushButton* Banner::addButton(const QString& objectName, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    qobject_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, button);
    return button;
}

void Banner::setLines(const QStringList& lines)
{
    constexpr qsizetype maxVisibleLines = 3;
    if (std::exchange(m_lines, lines) == lines)
        return;
    m_label->setText(lines.mid(0, maxVisibleLines).join('\n') + (lines.size() > maxVisibleLines ? " …" : ""));
    m_detailsButton->setVisible(lines.size() > maxVisibleLines);
    setToolTip(theme::escapeToolTip(getText()));
    setVisible(!lines.isEmpty());
}

void Banner::showDetails()
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* textView = new QPlainTextEdit(m_lines.join('\n'));
    textView->setReadOnly(true);
    textView->setAccessibleName(tr("Details"));
    textView->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(textView);
    layout->addWidget(buttons);
    dialog->setWindowTitle(tr("Details"));
    dialog->resize(900, 420);
    dialog->open();
}

} // namespace micmend
