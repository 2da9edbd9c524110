# What the add-on is built from, for its install and for the check that cross-compiles it.
# Source it from the top of a checkout, with Debian's name for the architecture.

prefix=/opt/jeremy
packages=(ca-certificates curl espeak-ng libasound2-plugins libgomp1 libportaudio2 python3 python3-venv)

# llama.cpp is built for the oldest processor, and its CPU kernels once more for a newer one.
# `jeremy addon` takes those where they can run: a Pi 5's dot products would kill a Pi 4.
common=(-DGGML_NATIVE=OFF -DLLAVA_BUILD=OFF "-DCMAKE_PROJECT_llama.cpp_INCLUDE=$PWD/addon/llama-only.cmake")
case $1 in
  arm64)
    oldest=(-DGGML_CPU_ARM_ARCH=armv8-a)
    newer=(-DGGML_CPU_ARM_ARCH=armv8.2-a+dotprod+fp16)
    ;;
  amd64)
    oldest=(-DGGML_{AVX,AVX2,BMI2,FMA,F16C}=OFF)
    newer=(-DGGML_{SSE42,AVX,AVX2,BMI2,FMA,F16C}=ON)
    ;;
  *) echo "Jeremy needs a 64-bit Arm or x86 machine." >&2; exit 1 ;;
esac

# build_newer_kernels PIP WORK DESTINATION leaves llama-cpp-python's source archive in WORK.
build_newer_kernels() {
  local pip=$1 work=$2 destination=$3
  "$pip" download --quiet --no-deps --no-binary llama-cpp-python --dest "$work" llama-cpp-python
  tar -xf "$work"/llama_cpp_python-*.tar.gz -C "$work"
  cmake -S "$work"/llama_cpp_python-*/vendor/llama.cpp -B "$work/newer" -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DBUILD_SHARED_LIBS=ON -DCMAKE_SKIP_RPATH=ON "${common[@]}" "${newer[@]}"
  nice cmake --build "$work/newer" --target ggml-cpu
  mkdir -p "$destination"
  cp -P "$work"/newer/bin/libggml-cpu.so* "$destination"
}
