# llama-cpp-python forces llama.cpp's `common` library on, and never loads it. It is half of the
# compile. Included in llama.cpp's project, this variable hides the forced one.
set(LLAMA_BUILD_COMMON OFF)
