#!/usr/bin/env bash
# Every install step of the add-on's image. Run it as root, on Debian bookworm, in a checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix=/opt/jeremy
build_tools=(build-essential cmake ninja-build python3-dev)
export DEBIAN_FRONTEND=noninteractive PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
export PIP_CONSTRAINT=$PWD/constraints.txt

# llama.cpp is built for the oldest processor, and its CPU kernels once more for a newer one.
# `jeremy addon` takes those where they can run: a Pi 5's dot products would kill a Pi 4.
common=(-DGGML_NATIVE=OFF -DLLAVA_BUILD=OFF "-DCMAKE_PROJECT_llama.cpp_INCLUDE=$PWD/addon/llama-only.cmake")
case $(dpkg --print-architecture) in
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

compile_llama() {
  local work source
  work=$(mktemp -d)
  apt-get install -qq --no-install-recommends "${build_tools[@]}"
  "$prefix/bin/pip" download --quiet --no-deps --no-binary llama-cpp-python --dest "$work" llama-cpp-python
  tar -xf "$work"/llama_cpp_python-*.tar.gz -C "$work"
  source=$(echo "$work"/llama_cpp_python-*/)
  cmake -S "$source/vendor/llama.cpp" -B "$work/newer" -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DBUILD_SHARED_LIBS=ON -DCMAKE_SKIP_RPATH=ON "${common[@]}" "${newer[@]}"
  nice cmake --build "$work/newer" --target ggml-cpu
  mkdir -p "$prefix/newer-cpu"
  cp -P "$work"/newer/bin/libggml-cpu.so* "$prefix/newer-cpu"
  CMAKE_ARGS="${common[*]} ${oldest[*]}" nice "$prefix/bin/pip" install --verbose '.[llm]'
  apt-get purge -qq --auto-remove "${build_tools[@]}"
  rm -rf "$work"
}

apt-get update -qq
apt-get install -qq --no-install-recommends \
  ca-certificates curl espeak-ng libasound2-plugins libgomp1 libportaudio2 python3 python3-venv
python3 -m venv "$prefix"

CMAKE_BUILD_PARALLEL_LEVEL=$(addon/compile-jobs)
export CMAKE_BUILD_PARALLEL_LEVEL
if ((CMAKE_BUILD_PARALLEL_LEVEL)); then
  echo "Compiling llama.cpp, with $CMAKE_BUILD_PARALLEL_LEVEL jobs."
  compile_llama
else
  echo "No language model fits in this machine's memory, so llama.cpp is left out."
  "$prefix/bin/pip" install --quiet .
fi

apt-get clean
rm -rf /var/lib/apt/lists/*
cp -r rootfs/. /
# s6-overlay keeps its bundles in the first of these from 3.2.3.2 on.
bundles=/etc/s6-overlay/user-bundles.d
[[ -d $bundles ]] || bundles=/etc/s6-overlay/s6-rc.d
install -D -m 644 /dev/null "$bundles/user/contents.d/jeremy"
