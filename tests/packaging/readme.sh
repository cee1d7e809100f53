#!/usr/bin/env bash
# tests/packaging/readme.sh [FOLDER] follows the README in a bare Debian 12 root, as an ordinary user who may use sudo,
# in a clone of the latest commit with nothing beside it. It needs port 8080.
# shellcheck source=tests/packaging/roots.sh
source "$(dirname "${BASH_SOURCE[0]}")/roots.sh"

clone=/home/reader/daeguk

make_machine() {
  machine=$roots/readme
  new_root "$machine"
  # The README's reader has these two. All else is for ./run to find lacking.
  inside "$machine" root / sh -ec '
    apt-get update --quiet
    DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends sudo curl
    useradd --create-home reader
    echo "reader ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/reader'
  git clone --quiet --no-local "$root" "$machine$clone"
  inside "$machine" root / chown --recursive reader: "$clone"
}

# follow COMMAND runs a command that the README gives in those very words.
follow() {
  grep -qF -- "$1" "$machine$clone/README.md" || fail "the README no longer says: $1"
  say "$1"
  inside "$machine" reader "$clone" bash -c "$1"
}

check_serving() {
  local address=http://127.0.0.1:8080
  say ./run
  start_inside "$machine" reader "$clone" ./run >"$roots/output"
  wait_for_line "listening on $address" "$roots/output"
  [[ $(inside "$machine" reader / curl -fsS "$address") == *'<script'* ]] || fail "there is no page"
  follow "curl -d '{\"game\":\"janggi\",\"level\":\"novice\"}' $address/api/ai/move" | grep '"move"' ||
    fail "the AI gave no move"
  follow 'npm ci && node examples/thin-client.mjs' | grep ' wins ' || fail "the example did not finish its match"
  stop_background
  [[ -s $machine$clone/daeguk.db ]] || fail "there is no daeguk.db"
}

prepare_roots "$@"
# Known now, and not after the build.
[[ -z $(ss --no-header --listening --tcp 'sport = 8080') ]] || fail "port 8080 is in use"
make_machine
check_serving
follow './run test'
say "the README holds"
