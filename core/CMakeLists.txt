file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/core/training/")

add_library(micmend-core STATIC ${sources})
target_include_directories(micmend-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(micmend-core PUBLIC cxx_std_20)
set_target_properties(micmend-core PROPERTIES EXPORT_NAME core)
# Threads are shared out by parallelFor and oneDNN, not by Eigen.
target_compile_definitions(micmend-core PRIVATE EIGEN_DONT_PARALLELIZE)
target_compile_options(micmend-core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>)
target_link_libraries(micmend-core
    PUBLIC Qt6::Core Eigen3::Eigen
    PRIVATE DNNL::dnnl OpenMP::OpenMP_CXX PkgConfig::AudioLibraries)

# Only Highway's headers are used; base/Simd.h says why.
target_include_directories(micmend-core SYSTEM PRIVATE $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
list(FILTER sources INCLUDE REGEX "Kernel\\.cpp$")
set_source_files_properties(${sources} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-ffp-contract=fast>
    COMPILE_DEFINITIONS "HWY_IS_DEBUG_BUILD=0;HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

if(MICMEND_TRAINER)
    add_subdirectory(training)
endif()
