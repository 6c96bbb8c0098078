#pragma once

#include <QTextBrowser>

namespace micmend {

/// Displays the installed manual, with Back and Contents buttons.
class HelpBrowser : public QTextBrowser {
    Q_OBJECT

public:
    HelpBrowser();

    /// Scales images to the page width.
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    void formatDocument();
    void scrollToHeading(const QString& anchor);
};

} // namespace micmend
