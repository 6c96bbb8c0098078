cmake_minimum_required(VERSION 3.25)
project(Repair LANGUAGES CXX)

find_package(MicMend 0.1 REQUIRED)
add_executable(repair repair.cpp)
target_link_libraries(repair PRIVATE MicMend::core)
target_compile_definitions(repair PRIVATE MODEL="${MicMend_MODEL_DIR}/masked-general.safetensors")
