# shellcheck shell=bash
# Bare Debian 12 roots, and commands in them, for the scripts beside this file. They need root and the network.
# shellcheck source=run
source "$(dirname "${BASH_SOURCE[0]}")/../../run"

# prepare_roots [FOLDER] sets $roots, and makes $roots/debian unless it is there. A given folder is kept.
prepare_roots() {
  ((EUID == 0)) || fail "this makes a Debian root and enters it, which only root can do"
  install_packages debootstrap:debootstrap git:git iproute2:ip procps:pgrep curl:curl
  if (($# > 0)); then
    mkdir -p "$1"
    roots=$(readlink -f "$1")
    trap end_background EXIT
  else
    roots=$(mktemp -d)
    trap 'end_background; rm -rf --one-file-system "$roots"' EXIT
  fi
  [[ ! -d $roots/debian ]] || return 0
  say "making a bare Debian 12"
  rm -rf --one-file-system "$roots/partial"
  debootstrap --variant=minbase bookworm "$roots/partial" >"$roots/debootstrap.log" ||
    fail "debootstrap failed: $(tail -n 3 "$roots/debootstrap.log")"
  mv "$roots/partial" "$roots/debian"
}

# new_root FOLDER makes a copy of the bare root that reaches the network as this machine does.
new_root() {
  rm -rf --one-file-system "$1"
  cp -a "$roots/debian" "$1"
  cp -L /etc/hosts /etc/resolv.conf "$1/etc/"
  if [[ -d /usr/local/share/ca-certificates ]]; then cp -rL /usr/local/share/ca-certificates "$1/usr/local/share/"; fi
  # As in Debian's container images, installing a package starts no service.
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$1/usr/sbin/policy-rc.d"
}

# inside [--net] ROOT USER FOLDER [NAME=VALUE...] COMMAND...
# The mounts and the processes are in namespaces that end with the command, so none is ever left behind. With --net it
# has a loopback of its own, and no other network.
inside() { (become_inside "$@"); }

become_inside() {
  local namespaces=(--mount --pid) set_up=true account uid gid home
  if [[ $1 == --net ]]; then
    namespaces+=(--net)
    set_up='ip link set lo up'
    shift
  fi
  account=$(awk -F: -v user="$2" '$1 == user || $3 == user' "$1/etc/passwd")
  [[ -n $account ]] || fail "$1 has no user $2"
  IFS=: read -r _ _ uid gid _ home _ <<<"$account"
  # The shell stays as the first process, to reap orphans as an init would.
  # shellcheck disable=SC2016
  exec unshare "${namespaces[@]}" --fork --kill-child sh -ec "$set_up"'
    mount -t proc proc "$0/proc"
    mount -t sysfs -o ro sysfs "$0/sys"
    mount -t tmpfs tmpfs "$0/dev/shm"
    mount -t devpts -o newinstance,ptmxmode=666 devpts "$0/dev/pts"
    "$@"; exit' "$1" chroot --userspec "$uid:$gid" "$1" env --ignore-environment --chdir "$3" HOME="$home" \
    PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
    ${CMAKE_BUILD_PARALLEL_LEVEL:+"CMAKE_BUILD_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL"} "${@:4}" </dev/null
}

# start_inside takes what `inside` does, and leaves the command running as $background.
start_inside() {
  become_inside "$@" &
  background=$!
}

# wait_for_line TEXT FILE waits for as long as $background lives.
wait_for_line() {
  until grep -qsF "$1" "$2"; do
    kill -0 "$background" 2>/dev/null || fail "it ended without saying '$1'"
    sleep 0.2
  done
}

# stop_background sends SIGTERM to the command itself, under unshare and its shell, and expects a clean exit.
stop_background() {
  local status=0
  kill "$(pgrep --parent "$(pgrep --parent "$background")" --oldest)"
  wait "$background" || status=$?
  background=
  ((status == 0)) || fail "it exited with $status on SIGTERM"
}

end_background() {
  [[ -z ${background:-} ]] || kill -KILL "$background" 2>/dev/null || true
}
