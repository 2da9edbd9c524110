# llama-cpp-python forces llama.cpp's `common` library on, and never loads it. It is half of the
# compile. Included in llama.cpp's project, this variable hides the forced one.
set(LLAMA_BUILD_COMMON OFF)

# GCC 12 optimises away most of AMX's tile configuration, and the first product then crashes.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND CMAKE_C_COMPILER_ID STREQUAL "GNU"
   AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 11)
  add_compile_options(-mno-amx-tile -mno-amx-int8 -mno-amx-bf16)
endif()
