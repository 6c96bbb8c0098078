cmake_minimum_required(VERSION 4.4)
project(MicMend VERSION 0.1.0 DESCRIPTION "find and recover failed microphone channels" LANGUAGES C CXX)

option(MICMEND_TRAINER "Build micmend-train, which needs LibTorch" ON)
option(MICMEND_PYTHON "Build the Python package, which needs nanobind and patchelf" OFF)
option(MICMEND_FUZZER "Link micmend-fuzz with libFuzzer, which needs Clang" OFF)

include(packaging/Toolchain.cmake)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Without errno, square roots vectorize.
add_compile_options(-Wall -Wextra -Wpedantic -fno-math-errno)
if(CMAKE_UNITY_BUILD)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON) # they take as long to build as they save
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # it takes a batch's files for headers
else()
    add_compile_options(-Wshadow) # in a batch, it would see the other files' private names
endif()

# Libraries' headers only, so that no edit of ours invalidates them.
set(core_precompiled_headers
    <Eigen/Core> <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QSaveFile>
    <functional> <map> <mutex> <numbers> <random> <ranges> <set> <span>)
set(gui_precompiled_headers ${core_precompiled_headers} <QtWidgets>)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(dnnl REQUIRED CONFIG)
find_package(hwy REQUIRED CONFIG)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
pkg_check_modules(AudioLibraries REQUIRED IMPORTED_TARGET sndfile soxr fftw3f)

add_subdirectory(core)
if(MICMEND_PYTHON)
    find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
    add_subdirectory(app/python)
endif()

if(NOT SKBUILD) # a wheel has only the core
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Multimedia PrintSupport Svg LinguistTools Test)
    find_package(QCustomPlotQt6 REQUIRED CONFIG)
    find_package(CLI11 REQUIRED CONFIG)

    add_subdirectory(widgets)
    add_subdirectory(resources)
    add_subdirectory(translations)
    add_subdirectory(app)
    add_subdirectory(packaging)

    include(CTest)
    if(BUILD_TESTING)
        add_subdirectory(tests)
    endif()
endif()

if(CMAKE_UNITY_BUILD)
    include(packaging/UnityBatches.cmake)
    assign_unity_batches_recursively(${PROJECT_SOURCE_DIR})
endif()
