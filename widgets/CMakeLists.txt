add_library(micmend-widgets STATIC
    Banner.cpp
    ConfusionView.cpp
    DataTable.cpp
    ExportableFigure.cpp
    FloorPlanView.cpp
    FlowDiagram.cpp
    Icons.cpp
    IterationSlider.cpp
    LayerDiagram.cpp
    LinePlot.cpp
    LinePlotAxes.cpp
    OverviewStrip.cpp
    PlotContent.cpp
    PlotLegend.cpp
    PlotStyle.cpp
    PointerReadout.cpp
    ProbabilityBarChart.cpp
    SpectrogramView.cpp
    SpectrogramViewInput.cpp
    SpectrogramViewOverlays.cpp
    TableFigure.cpp
    Theme.cpp
    Viewport.cpp
    WallClock.cpp
)
set_target_properties(micmend-widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(micmend-widgets PRIVATE ${gui_precompiled_headers} <qcustomplot.h>)
target_link_libraries(micmend-widgets PUBLIC micmend-core Qt6::Widgets PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
