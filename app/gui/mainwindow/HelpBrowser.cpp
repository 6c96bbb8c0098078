#include "app/gui/mainwindow/HelpBrowser.h"

#include "core/base/Files.h"
#include "widgets/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace micmend {

HelpBrowser::HelpBrowser()
{
    auto* backButton = new QPushButton(tr("Back"));
    auto* contentsButton = new QPushButton(tr("Contents"));
    backButton->setObjectName("manualBack");
    backButton->setEnabled(false);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {backButton, contentsButton}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addStretch();
    setViewportMargins(0, backButton->sizeHint().height() + 2 * layout->contentsMargins().top(), 0, 0);
    connect(backButton, &QPushButton::clicked, this, &QTextBrowser::backward);
    connect(contentsButton, &QPushButton::clicked, this, &QTextBrowser::home);
    connect(this, &QTextBrowser::backwardAvailable, backButton, &QWidget::setEnabled);
    connect(this, &QTextBrowser::sourceChanged, this, &HelpBrowser::formatDocument);

    setOpenExternalLinks(true);
    setSource(QUrl::fromLocalFile(getInstalledPath("share/micmend/docs/README.md")));
}

/// Qt gives Markdown's headings no anchors.
void HelpBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(name, type);
    if (name.hasFragment())
        scrollToHeading(name.fragment());
}

QVariant HelpBrowser::loadResource(int type, const QUrl& name)
{
    constexpr int imageWidth = 900;
    QVariant bytes = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return bytes;
    QImage image = QImage::fromData(bytes.toByteArray())
                       .scaledToWidth(qRound(imageWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    return image;
}

/// Adds margins and table borders, which Qt's Markdown import omits.
void HelpBrowser::formatDocument()
{
    document()->setDocumentMargin(24);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::getLineColor());
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorder(1);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

void HelpBrowser::scrollToHeading(const QString& anchor)
{
    static const QRegularExpression punctuation("[^\\w -]");
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == anchor)
            verticalScrollBar()->setValue(
                qRound(document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

} // namespace micmend
