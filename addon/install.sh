#!/usr/bin/env bash
# Every install step of the add-on's image. Run it as root, on Debian bookworm, in a checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

source addon/recipe.sh "$(dpkg --print-architecture)"
build_tools=(build-essential cmake ninja-build python3-dev)
export DEBIAN_FRONTEND=noninteractive PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
export PIP_CONSTRAINT=$PWD/constraints.txt

compile_llama() {
  local work
  work=$(mktemp -d)
  apt-get install -qq --no-install-recommends "${build_tools[@]}"
  build_newer_kernels "$prefix/bin/pip" "$work" "$prefix/newer-cpu"
  CMAKE_ARGS="${common[*]} ${oldest[*]}" nice "$prefix/bin/pip" install --verbose '.[llm]'
  apt-get purge -qq --auto-remove "${build_tools[@]}"
  rm -rf "$work"
}

apt-get update -qq
apt-get install -qq --no-install-recommends "${packages[@]}"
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
