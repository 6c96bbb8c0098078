add_library(micmend-console STATIC
    common/Arguments.cpp
    common/Console.cpp
    common/Translation.cpp
)
target_link_libraries(micmend-console PUBLIC micmend-core CLI11::CLI11)
target_compile_definitions(micmend-console PUBLIC MICMEND_VERSION="${PROJECT_VERSION}")

add_executable(micmend-cli
    cli/CheckCommand.cpp
    cli/DamageCommand.cpp
    cli/DatasetCommands.cpp
    cli/DatasetInfo.cpp
    cli/FitCommand.cpp
    cli/InputAlignment.cpp
    cli/ModelCommands.cpp
    cli/Options.cpp
    cli/RecordingCommands.cpp
    cli/RecoverCommand.cpp
    cli/RepairReport.cpp
    cli/SeparateCommand.cpp
    cli/StudyReport.cpp
    cli/TakeBatch.cpp
    cli/TraceCommand.cpp
    cli/main.cpp
)
target_precompile_headers(micmend-cli PRIVATE ${core_precompiled_headers})
target_link_libraries(micmend-cli PRIVATE micmend-console)

if(MICMEND_TRAINER)
    add_executable(micmend-train
        train/CrossValidationCommand.cpp
        train/TrainCommand.cpp
        train/main.cpp
    )
    target_link_libraries(micmend-train PRIVATE micmend-console micmend-training)
endif()

add_subdirectory(gui)
