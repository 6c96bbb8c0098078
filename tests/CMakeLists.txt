# Builds `directory`/CLASS.cpp for each of the CLASSES into one program. CTest runs one class at a time.
function(add_test_program directory)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "CLASSES;SOURCES;LIBRARIES")
    set(program test-${directory})
    add_executable(${program} support/TestUtils.cpp ${arg_SOURCES})
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_compile_definitions(${program} PRIVATE
        SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}" PROGRAM_DIRECTORY="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    foreach(class IN LISTS arg_CLASSES)
        target_sources(${program} PRIVATE ${directory}/${class}.cpp)
        add_test(NAME ${class} COMMAND ${program} ${class})
        set_tests_properties(${class} PROPERTIES
            ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/support/screen.json
            TIMEOUT 600 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

# The kernels exist once per instruction set, and a run selects only the newest.
function(add_instruction_set_tests directory class)
    foreach(instruction_set AVX2 SSE41)
        add_test(NAME ${class}-${instruction_set} COMMAND test-${directory} ${class})
        set_tests_properties(${class}-${instruction_set} PROPERTIES
            ENVIRONMENT ONEDNN_MAX_CPU_ISA=${instruction_set} TIMEOUT 600 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

add_test_program(core LIBRARIES micmend-core CLASSES
    AnalysisTest
    AudioDecodingTest
    AudioFormatsTest
    AudioMetadataTest
    AudioTest
    CrossChannelPredictorTest
    CrossValidationTest
    DatasetTest
    DetectionTest
    FaultTest
    FeatureTest
    FieldDetectionTest
    KernelRidgeTest
    InputDistributionTest
    LabelAndGeometryTest
    MeasurementTest
    ModelFileTest
    OverRecoveryTest
    PublishedDatasetTest
    RecoveryTest
    RepairedFileTest
    RepairPlanTest
    RepairSafetyTest
    RepairTest
    ScoreValidityTest
    SeparationTest
    SimulationTest
    SinsTest
    SpectrogramTileTest
    StudyTest
    TextFormatTest
    TakeTest
)
target_precompile_headers(test-core PRIVATE ${core_precompiled_headers} <QTest>)
add_instruction_set_tests(core CrossChannelPredictorTest)
add_instruction_set_tests(core FeatureTest)

add_test_program(app LIBRARIES micmend-gui Qt6::Multimedia SOURCES app/GuiDriver.cpp CLASSES
    AccessibilityTest
    AudioInputTest
    CommandLineTest
    CorruptFileTest
    DatasetCommandTest
    DatasetWorkflowTest
    DocumentationTest
    ExportConsistencyTest
    FailureHandlingTest
    FaultDiagnosisWorkflowTest
    FaultPanelTest
    GuiMonkeyTest
    LabeledDatasetWorkflowTest
    LessonEditorTest
    LessonFileTest
    LocalizationTest
    MainWindowTest
    MeasurementTabsTest
    ModelsTabTest
    PlaybackTest
    PulseAudioTest
    RecordingViewTest
    ResearcherWorkflowTest
    StudyExportTest
    StudyTabTest
    RepairTabTest
    RepairWorkflowTest
    StudyWorkflowTest
    TakeCommandTest
    TutorialWorkflowTest
    UserModelWorkflowTest
    WorkspacePersistenceTest
    WorkspaceSafetyTest
    WorkspaceTest
)
target_precompile_headers(test-app PRIVATE ${gui_precompiled_headers} <QTest>)
add_dependencies(test-app micmend micmend-cli micmend-translations)

# These tests spend their time in the libraries, and optimizing them would double their compile time. The training tests
# must stay optimized: otherwise they export Qt 6's inline functions to the Qt 5 that Debian's LibTorch loads.
set_property(TARGET test-core test-app APPEND PROPERTY COMPILE_OPTIONS -O0)

if(MICMEND_TRAINER)
    add_test_program(training LIBRARIES micmend-training CLASSES InferenceTest TrainerTest)
    add_dependencies(test-training micmend-train micmend-cli)
    add_dependencies(test-app micmend-train)
    add_instruction_set_tests(training InferenceTest)
endif()

if(MICMEND_PYTHON)
    add_test(NAME Python COMMAND ${Python_EXECUTABLE} -B -m pytest WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(Python PROPERTIES TIMEOUT 600
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;MICMEND_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    set_property(TEST UserModelWorkflowTest APPEND PROPERTY
        ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python MICMEND_TEST_PYTHON=${Python_EXECUTABLE})
endif()

add_test(NAME Translations COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check $<TARGET_FILE:Qt6::lupdate>)
add_test(NAME Installation COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shipping/installation ${PROJECT_BINARY_DIR}
    -Ddnnl_DIR=${dnnl_DIR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}
    -DCMAKE_EXE_LINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS})
add_test(NAME Package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shipping/package ${PROJECT_BINARY_DIR})
set_tests_properties(Package PROPERTIES SKIP_RETURN_CODE 77)

# Every build compiles it, so that it keeps up with the parsers.
add_library(micmend-fuzz-entry OBJECT fuzz/Fuzz.cpp)
target_link_libraries(micmend-fuzz-entry PUBLIC micmend-workspace)
target_compile_definitions(micmend-fuzz-entry PRIVATE SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
if(MICMEND_FUZZER)
    add_executable(micmend-fuzz)
    target_link_libraries(micmend-fuzz PRIVATE micmend-fuzz-entry -fsanitize=fuzzer)
endif()

add_executable(micmend-bench bench/CoreBenchmark.cpp)
target_link_libraries(micmend-bench PRIVATE micmend-console)

add_executable(micmend-bench-window bench/WindowBenchmark.cpp)
target_link_libraries(micmend-bench-window PRIVATE micmend-console micmend-gui Qt6::Test)

add_executable(micmend-bench-repair bench/RepairTabBenchmark.cpp)
target_link_libraries(micmend-bench-repair PRIVATE micmend-console micmend-gui Qt6::Test)

add_executable(micmend-evaluate-classifiers bench/EvaluateClassifiers.cpp)
target_link_libraries(micmend-evaluate-classifiers PRIVATE micmend-console)

add_executable(micmend-evaluate bench/Evaluate.cpp)
target_link_libraries(micmend-evaluate PRIVATE micmend-console)
