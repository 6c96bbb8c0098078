#pragma once

#include <QStringList>

#include <vector>

class QIODevice;

namespace micmend {

/// A self-contained HTML page. All text arguments are plain text and are escaped.
class HtmlReport {
public:
    /// Creates a fragment without a title, for getBodyUtf8().
    HtmlReport() = default;
    explicit HtmlReport(const QString& title);

    void addHeading(const QString& text);
    void addParagraph(const QString& text);
    void addWarning(const QString& text);
    void addCommand(const QString& text);

    /// The first row holds the headings.
    void addTable(const std::vector<QStringList>& rows);

    /// `width` is in CSS pixels.
    void addImage(const QByteArray& png, int width, const QString& description);

    /// `svg` is an element that the program generated, and is not escaped.
    void addSvgFigure(const QString& svg, const QString& caption);

    /// Returns the elements as UTF-8, for the appendix of another report.
    [[nodiscard]] QByteArray getBodyUtf8() const { return m_body.toUtf8(); }

    /// `appendix`, if not null, is an open device with elements that follow this report's own.
    void saveToFile(const QString& path, const QString& language, QIODevice* appendix = nullptr) const;

private:
    QString m_title;
    QString m_body;
};

} // namespace micmend
