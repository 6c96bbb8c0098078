# Torch's own CMake package drags in Qt 5, CUDA and protobuf, so find just the files.
find_path(TORCH_INCLUDE_DIR ATen/ATen.h HINTS ${TORCH_ROOT}/include REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu HINTS ${TORCH_ROOT}/lib REQUIRED)
find_library(TORCH_C10_LIBRARY c10 HINTS ${TORCH_ROOT}/lib REQUIRED)

add_library(micmend-training STATIC
    BatchSampler.cpp
    Checkpoint.cpp
    FeatureCache.cpp
    GainConstraint.cpp
    LossFunction.cpp
    ModelInitialization.cpp
    ModelValidation.cpp
    Optimizer.cpp
    RecordingConditions.cpp
    TensorBatch.cpp
    TorchNetwork.cpp
    Trainer.cpp
    TrainingConfig.cpp
    TrainingExample.cpp
)
target_precompile_headers(micmend-training PRIVATE ${core_precompiled_headers} <ATen/core/Tensor.h>)
target_include_directories(micmend-training SYSTEM PRIVATE ${TORCH_INCLUDE_DIR})
# Torch has members named `slots`, and compiles quicker with one header an operator.
target_compile_definitions(micmend-training PRIVATE QT_NO_KEYWORDS AT_PER_OPERATOR_HEADERS)
target_link_libraries(micmend-training PUBLIC micmend-core PRIVATE ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY})

# No symbol of the CUDA library is named, so the linker must be told to keep it: it registers itself on loading.
find_library(TORCH_CUDA_LIBRARY torch_cuda HINTS ${TORCH_ROOT}/lib)
if(TORCH_CUDA_LIBRARY)
    target_link_libraries(micmend-training PRIVATE -Wl,--push-state,--no-as-needed ${TORCH_CUDA_LIBRARY} -Wl,--pop-state)
endif()
