execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 3.1 CONFIG REQUIRED)
cmake_path(GET Python_EXECUTABLE PARENT_PATH python_directory)
find_program(PATCHELF patchelf HINTS ${python_directory} REQUIRED)

nanobind_add_module(micmend-python NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE
    Arguments.cpp
    Conversion.cpp
    Module.cpp
    PythonCallbacks.cpp
    RecordingBindings.cpp
    StudyBindings.cpp
)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(nanobind-static PRIVATE -w)
target_compile_definitions(micmend-python PRIVATE MICMEND_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS) # Python.h has `slots`
target_link_libraries(micmend-python PRIVATE micmend-core OpenMP::OpenMP_CXX)
# Another package may already have loaded a libstdc++ that is older than the compiler's.
target_link_options(micmend-python PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)

set(package ${PROJECT_BINARY_DIR}/python/micmend)
set_target_properties(micmend-python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)

# PySide6 and PyQt6 bring a newer libQt6Core.so.6, and a process loads only one library per name. So the package has
# its own copy, under another name.
set(qt_library libMicMendQt6Core.so)
add_custom_command(TARGET micmend-python POST_BUILD VERBATIM
    COMMAND ${PATCHELF} --set-soname ${qt_library} --output ${package}/${qt_library} $<TARGET_FILE:Qt6::Core>
    COMMAND ${PATCHELF} --replace-needed libQt6Core.so.6 ${qt_library} $<TARGET_FILE:micmend-python>)

if(SKBUILD)
    install(PROGRAMS $<TARGET_FILE:micmend-python> ${package}/${qt_library} DESTINATION micmend)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/models ${PROJECT_SOURCE_DIR}/resources/python
        DESTINATION micmend/share/micmend PATTERN __pycache__ EXCLUDE)
else() # completes the package in the build tree, for PYTHONPATH=build/python
    file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/micmend micmend/*.py micmend/*.pyi micmend/py.typed)
    file(MAKE_DIRECTORY ${package})
    foreach(name IN LISTS names)
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/micmend/${name} ${package}/${name} SYMBOLIC)
    endforeach()
    file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${package}/share SYMBOLIC)
endif()
