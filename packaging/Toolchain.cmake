# Requires C++23 with the standard library of GCC 16 or newer, and sets `cxx_runtime` to that library's file.
# Clang is accepted for the sanitizers and the fuzzer, and then uses the installation of the default g++.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and the scan preprocesses every file a second time

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(gcc ${CMAKE_CXX_COMPILER})
else()
    find_program(gcc g++ REQUIRED)
endif()

function(query_gcc option variable)
    execute_process(COMMAND ${gcc} ${option} OUTPUT_VARIABLE ${variable} OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
    return(PROPAGATE ${variable})
endfunction()

query_gcc(-dumpversion gcc_version)
if(gcc_version VERSION_LESS 16)
    message(FATAL_ERROR "${gcc} is version ${gcc_version}; expected GCC 16 or newer. See docs/installing.md.")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    query_gcc(-print-libgcc-file-name libgcc)
    cmake_path(GET libgcc PARENT_PATH gcc_directory)
    add_compile_options(--gcc-install-dir=${gcc_directory})
    add_link_options(--gcc-install-dir=${gcc_directory})
endif()

query_gcc(-print-file-name=libstdc++.so cxx_runtime)
file(REAL_PATH ${cxx_runtime} cxx_runtime)
cmake_path(GET cxx_runtime PARENT_PATH cxx_runtime_directory)
set(CMAKE_BUILD_RPATH ${cxx_runtime_directory}) # for a GCC outside the loader's search path
