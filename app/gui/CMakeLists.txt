# The workspace and lesson file formats need no widgets, so that the fuzzer can link them alone.
add_library(micmend-workspace STATIC state/Workspace.cpp state/WorkspaceFile.cpp tutorial/LessonFile.cpp)
target_link_libraries(micmend-workspace PUBLIC micmend-core)

add_library(micmend-gui STATIC
    jobs/JobRunner.cpp
    jobs/StatusReporter.cpp
    playback/AudioOutput.cpp
    state/AnalysisController.cpp
    state/AnnotationStore.cpp
    state/AppState.cpp
    state/AppStateLoader.cpp
    state/AppStateRepair.cpp
    state/ClassifierController.cpp
    state/DatasetStore.cpp
    state/DirectoryKind.cpp
    state/DisplayNames.cpp
    state/Document.cpp
    state/DocumentEditor.cpp
    state/DocumentRepair.cpp
    state/FaultDetectionController.cpp
    state/FaultEditor.cpp
    state/FaultReview.cpp
    state/LoadedRecording.cpp
    state/ModelRegistry.cpp
    state/PlaybackController.cpp
    state/RecordingFingerprint.cpp
    state/RecoveryController.cpp
    state/RepairPreview.cpp
    state/ReviewItem.cpp
    state/StudyLauncher.cpp
    state/StudyRunList.cpp
    state/TakeList.cpp
    state/TrainingProcess.cpp
    state/UserModelController.cpp
    state/WorkspaceManager.cpp
    panels/ClassifierPanel.cpp
    panels/ClassifierStatusPanel.cpp
    panels/ClassMapDialog.cpp
    panels/DatasetControls.cpp
    panels/FaultPanel.cpp
    panels/FaultSettingsPanel.cpp
    panels/MethodPanel.cpp
    panels/ModelComboBox.cpp
    panels/QuestionDialog.cpp
    panels/RawPcmDialog.cpp
    panels/RepairPanel.cpp
    panels/SettingsSidebar.cpp
    tabs/models/ClassifiersPage.cpp
    tabs/models/FineTuneBanner.cpp
    tabs/models/ModelCardPage.cpp
    tabs/models/ModelPlotData.cpp
    tabs/models/ModelsTab.cpp
    tabs/models/TrainingPage.cpp
    tabs/recording/ActivityTrack.cpp
    tabs/recording/ChannelSpectrogramsWidget.cpp
    tabs/recording/ClipBrowser.cpp
    tabs/recording/ClipPicker.cpp
    tabs/recording/ClipTableModel.cpp
    tabs/recording/ComparisonPanel.cpp
    tabs/recording/DiagnosticsTabWidget.cpp
    tabs/recording/LevelScaleButton.cpp
    tabs/recording/MethodValidationPanel.cpp
    tabs/recording/PlaybackToolBar.cpp
    tabs/recording/RecordingTab.cpp
    tabs/recording/RecoveryPlotData.cpp
    tabs/recording/RoomPanel.cpp
    tabs/recording/SpectrogramPaneData.cpp
    tabs/recording/StagesView.cpp
    tabs/repair/AlgorithmList.cpp
    tabs/repair/DisplayToolBar.cpp
    tabs/repair/FaultInspector.cpp
    tabs/repair/FaultTable.cpp
    tabs/repair/LaneAxes.cpp
    tabs/repair/LanePainter.cpp
    tabs/repair/LanesView.cpp
    tabs/repair/LanesViewInput.cpp
    tabs/repair/LanesViewPainting.cpp
    tabs/repair/MeasurementTabs.cpp
    tabs/repair/MeasurementViewData.cpp
    tabs/study/ClipTableData.cpp
    tabs/study/ConfusionComparisonData.cpp
    tabs/repair/RepairTab.cpp
    tabs/repair/ReviewText.cpp
    tabs/repair/TakesPanel.cpp
    tabs/repair/TileCache.cpp
    tabs/study/ConfusionComparisonWidget.cpp
    tabs/study/StudyPlotData.cpp
    tabs/study/StudyPlotsWidget.cpp
    tabs/study/StudyTab.cpp
    tabs/study/StudyTableData.cpp
    tabs/study/StudyTablesWidget.cpp
    tabs/study/StudyToolBar.cpp
    tutorial/GroundTruthCover.cpp
    tutorial/LessonEditor.cpp
    tutorial/LessonText.cpp
    tutorial/TutorialController.cpp
    tutorial/TutorialPanel.cpp
    export/CommandLineBuilder.cpp
    export/ExportDialog.cpp
    export/Exporter.cpp
    export/IterationImageRenderer.cpp
    export/PaperFigures.cpp
    export/RepairExport.cpp
    export/Reports.cpp
    export/TakesExport.cpp
    mainwindow/FileMenu.cpp
    mainwindow/HelpBrowser.cpp
    mainwindow/MainMenuBar.cpp
    mainwindow/MainWindow.cpp
    mainwindow/Preferences.cpp
    mainwindow/RawPcmImport.cpp
    mainwindow/TeachMenu.cpp
    mainwindow/UserModelDialogs.cpp
    mainwindow/RepairMenu.cpp
    mainwindow/WorkspaceDialogs.cpp
    # QObject classes without a source file, for moc.
    state/IterationCursor.h
    state/ViewStateStore.h
)
set_target_properties(micmend-gui PROPERTIES AUTOMOC ON)
target_precompile_headers(micmend-gui PRIVATE ${gui_precompiled_headers})
target_link_libraries(micmend-gui PUBLIC micmend-widgets micmend-workspace PRIVATE Qt6::Multimedia)

add_executable(micmend main.cpp StartupSequence.cpp)
target_link_libraries(micmend PRIVATE micmend-console micmend-gui)
