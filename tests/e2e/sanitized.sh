#!/usr/bin/env bash
# tests/e2e/sanitized.sh [SANITIZERS [TEST...]] runs the end-to-end tests on a server that is built with these
# sanitizers: `thread` by default, or `address,undefined`.
# shellcheck source=run
source "$(dirname "${BASH_SOURCE[0]}")/../../run"
cd "$root"

sanitizers=${1:-thread}
folder=$root/build-e2e-${sanitizers//,/-}
tests=("${@:2}")
((${#tests[@]} > 0)) || tests=(tests/e2e/*.test.mjs)

install_packages "${build_packages[@]}" "${test_packages[@]}"
install_node_modules "$root"
configure "$folder" -DCMAKE_BUILD_TYPE=Debug '-DCMAKE_CXX_FLAGS_DEBUG=-Og -g1' -DDAEGUK_SANITIZE="$sanitizers"
compile "$folder" daeguk

# Reports go to files, since a test may kill its server and never read its log.
rm -f "$folder"/report.*
logging=log_path=$folder/report
status=0
# GCC 12's ThreadSanitizer cannot start under the widest address randomisation.
TSAN_OPTIONS=$logging ASAN_OPTIONS=$logging UBSAN_OPTIONS=$logging:print_stacktrace=1 DAEGUK_BUILD_DIR=$folder \
  setarch --addr-no-randomize node --test --test-reporter=spec "${tests[@]}" || status=$?
if compgen -G "$folder/report.*" >/dev/null; then fail "there are reports: $folder/report.*"; fi
exit "$status"
