#pragma once

#include "widgets/DataTable.h"

#include <memory>

class QTextDocument;

namespace micmend {

/// Typesets a short table as a figure, with rules above and below the headings and at the end.
class TableFigure : public ExportableFigure {
public:
    explicit TableFigure(TableContent content) : m_content(std::move(content)) {}

    void paintFigure(QCPPainter& painter, QSize size) override;
    [[nodiscard]] int computePrintHeight(int width) const override;

private:
    [[nodiscard]] std::unique_ptr<QTextDocument> createDocument(int width) const;

    TableContent m_content;
};

} // namespace micmend
