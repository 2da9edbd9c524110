#!/usr/bin/env bash
# as-pi.sh 4|5 ROOT COMMAND... runs a command in an arm64 root, under user-mode QEMU as that Pi's processor.
# The mounts and QEMU's registration are in namespaces that end with the command, which needs Linux 6.7.
set -euo pipefail

features='fp asimd evtstrm crc32 cpuid'
case $1 in
  4) export QEMU_CPU=cortex-a72 part=0xd08 ;;
  5) export QEMU_CPU=cortex-a76 part=0xd0b features+=' aes pmull sha1 sha2 atomics fphp asimdhp asimdrdm lrcpc dcpop asimddp' ;;
  *) echo "as-pi.sh: no such Pi: $1" >&2; exit 2 ;;
esac
root=$2
shift 2

# QEMU shows the host's /proc/cpuinfo, on which onnxruntime crashes and Jeremy would take the wrong kernels.
for ((core = 0; core < $(nproc --all); core++)); do
  printf '%s\t: %s\n' processor "$core" Features "$features" 'CPU implementer' 0x41 \
    'CPU architecture' 8 'CPU variant' 0x0 'CPU part' "$part" 'CPU revision' 3
  echo
done >"$root/etc/cpuinfo"

exec unshare --map-root-user --mount sh -ec '
  root=$1; shift
  for folder in proc dev sys; do mount --rbind "/$folder" "$root/$folder"; done
  mount --bind "$root/etc/cpuinfo" "$root/proc/cpuinfo"
  mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
  cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register
  exec chroot "$root" "$@"' sh "$root" "$@"
