#pragma once

#include "app/gui/export/ExportContext.h"
#include "app/gui/export/ExportRequest.h"
#include "widgets/LinePlot.h"
#include "widgets/SpectrogramView.h"

namespace micmend {

/// Renders an iteration as a slide: three spectrogram panes above the MSE and probability plots. It uses the
/// view settings at the time of construction.
class IterationImageRenderer {
public:
    /// `context` must have a recovery.
    explicit IterationImageRenderer(const ExportContext& context);

    QImage renderImage(const IterationRef& iterationRef, const ExportRequest& request);

private:
    DocumentState m_state;
    ViewState m_view;
    Index m_channel;
    bool m_isGroundTruthVisible;
    Viewport m_viewport;
    SpectrogramView m_panes{m_viewport, SpectrogramView::Arrangement::Row};
    LinePlot m_msePlot;
    LinePlot m_probabilityPlot;
};

} // namespace micmend
