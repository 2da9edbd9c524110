#!/usr/bin/env bash
# install-arm.sh ROOT makes what addon/install.sh would make on a Pi, from an x86 machine.
# Packages are unpacked, wheels installed and llama.cpp cross-compiled at this machine's own speed.
# Only ldconfig and `python3 -m venv` are emulated, and no package's install scripts are run.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$1

source addon/recipe.sh arm64
export PIP_CONSTRAINT=$PWD/constraints.txt PIP_DISABLE_PIP_VERSION_CHECK=1
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(addon/compile-jobs)}
common+=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
  -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc-12 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++-12)

# The compile is kept until its flags or its version change.
built=$PWD/.cache/llama-arm-$(grep ^llama-cpp-python constraints.txt |
  cat - addon/recipe.sh addon/llama-only.cmake | cksum | cut -d' ' -f1)
if [[ ! -d $built ]]; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  build_newer_kernels .venv/bin/pip "$work" "$work/built/newer-cpu"
  _PYTHON_HOST_PLATFORM=linux-aarch64 CMAKE_ARGS="${common[*]} ${oldest[*]}" \
    nice .venv/bin/pip wheel --verbose --no-cache-dir --no-deps --wheel-dir "$work/built" "$work"/llama_cpp_python-*/
  mkdir -p .cache
  mv "$work/built" "$built"
fi

rm -rf --one-file-system "$root"
mmdebstrap --quiet --variant=extract --architectures=arm64 \
  --include="base-files dash libc-bin ${packages[*]}" bookworm "$root"
mkdir -p "$root/etc/ssl/certs"
cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs"
echo root:x:0:0:root:/root:/bin/sh >"$root/etc/passwd"
tests/addon/as-pi.sh 4 "$root" sh -ec "ldconfig; python3 -m venv --without-pip $prefix"

site=$root$prefix/lib/python3.11/site-packages
.venv/bin/uv pip install --quiet --python /usr/bin/python3.11 --python-platform aarch64-manylinux_2_36 \
  --target "$site" --compile-bytecode --link-mode copy -c constraints.txt '.[llm]' "$built"/*.whl
/usr/bin/python3.11 -m compileall -q -s "$root" -p / "$root/usr/lib/python3.11"
sed "1c#!$prefix/bin/python" "$site/bin/jeremy" | install /dev/stdin "$root$prefix/bin/jeremy"
cp -a "$built/newer-cpu" "$root$prefix"
cp -r rootfs/. "$root"
