#pragma once

#include "widgets/ExportableFigure.h"

namespace micmend {

struct ExportRequest {
    QString kind; ///< one of Exporter::getFileKinds(), or the export name of a plot or table
    QString path;
    QSize size = ExportPage::defaultSize;
    double scale = 1;
    bool canOverwrite = false;
    std::optional<PrintPreset> preset = std::nullopt; ///< replaces `size` and the theme
    bool repairsUnreviewed = false; ///< for the kind "takes": detected faults count as accepted

    /// Returns true if `path` is a directory, which the export creates or checks itself.
    [[nodiscard]] bool writesDirectory() const
    {
        return kind == "frames" || kind == "paper" || kind == "takes";
    }
    [[nodiscard]] bool requiresStudy() const { return kind == "table" || kind == "paper"; }

    [[nodiscard]] ExportPage createPage(std::vector<ExportPage::Part> parts, const QString& caption) const
    {
        return {std::move(parts), caption, size, scale, preset};
    }
};

} // namespace micmend
