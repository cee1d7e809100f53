#!/usr/bin/env bash
# tests/packaging/service.sh DEB [FOLDER] boots a bare Debian 12 in QEMU, and there puts the package through its life
# under a real systemd. The machine has no network, and is emulated, so it needs no KVM.
# shellcheck source=tests/packaging/roots.sh
source "$(dirname "${BASH_SOURCE[0]}")/roots.sh"

[[ -f ${1:-} ]] || fail "name the .deb to try; ./run pack leaves one in build/"
[[ $(dpkg-deb --field "$1" Architecture) == amd64 ]] || fail "only a package for amd64 can be tried"
prepare_roots "${@:2}"
install_packages qemu-system-x86:qemu-system-x86_64 e2fsprogs:mke2fs

machine=$roots/service
new_root "$machine"
cp "$1" "$machine/root/daeguk.deb"
cp "$root/tests/packaging/service-guest.sh" "$machine/root/"
# apt fetches only what the package declares, so the guest finds out whether that is enough.
inside "$machine" root / DEBIAN_FRONTEND=noninteractive sh -ec '
  apt-get update --quiet
  apt-get install --quiet --yes --no-install-recommends systemd linux-image-cloud-amd64 tiny-initramfs curl openssl
  apt-get clean
  apt-get install --quiet --yes --no-install-recommends --download-only /root/daeguk.deb
  rm /usr/sbin/policy-rc.d' >"$roots/apt.log"
cat >"$machine/etc/systemd/system/guest.service" <<'UNIT'
[Unit]
After=multi-user.target
Requires=multi-user.target
SuccessAction=poweroff-force
FailureAction=poweroff-force

[Service]
Type=exec
ExecStart=/root/service-guest.sh
StandardOutput=tty
TTYPath=/dev/ttyS1
UNIT

: >"$roots/disk"
mke2fs -q -t ext4 -d "$machine" "$roots/disk" 2G
say "booting"
# This kernel has NVMe and ext4 built in, so it needs no initial RAM disk.
timeout 900 qemu-system-x86_64 -accel tcg -m 1G -nic none -display none -no-reboot \
  -drive "id=disk,file=$roots/disk,format=raw,if=none,cache=unsafe" -device nvme,drive=disk,serial=1 \
  -kernel "$machine"/boot/vmlinuz-* \
  -append 'root=/dev/nvme0n1 rootwait rw console=ttyS0 panic=-1 init=/lib/systemd/systemd systemd.unit=guest.service' \
  -serial "file:$roots/console" -serial "file:$roots/output"
cat "$roots/output"
grep -q '^all is well' "$roots/output" || fail "the guest failed. Its console ends: $(tail -n 5 "$roots/console")"
