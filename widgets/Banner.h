#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace micmend {

/// A dismissible, non-modal plain-text notification. Hidden while it has no text.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const QColor& color, QWidget* parent = nullptr);

    /// Shows the first three of `lines`, and a button that shows all. A dismissed banner stays hidden until
    /// `lines` changes.
    void setLines(const QStringList& lines);
    /// Adds an action button before the dismiss button.
    QPushButton* addButton(const QString& objectName, const QString& text);

    [[nodiscard]] QString getText() const { return m_lines.join('\n'); }

private:
    void showDetails();

    QLabel* m_label;
    QPushButton* m_detailsButton;
    QStringList m_lines;
};

} // namespace micmend
