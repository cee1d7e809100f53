#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS] [TARGET...] builds the fuzz targets, and runs each for that long.
# See docs/contributors/fuzzing.md.
# shellcheck source=run
source "$(dirname "${BASH_SOURCE[0]}")/../../run"

here=$root/tests/fuzz
folder=$root/build-fuzz
seconds=600
if [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then seconds=$1 && shift; fi
all=(messages positions moves gib pgn sgf psq rif uci)
(($# > 0)) || set -- "${all[@]}"
for target in "$@"; do
  [[ " ${all[*]} " == *" $target "* && $target != *' '* ]] ||
    fail "'$target' is neither a number of seconds above 0 nor a target; there are: ${all[*]}"
done

# dictionary TARGET writes its words as libFuzzer reads them: quoted, and with no byte outside ASCII.
dictionary() {
  tr -s ' ' '\n' <"$here/dictionaries/$1.txt" | od -An -v -tx1 | tr -d '\n' | sed 's/ 0a/\n/g' | sed 's/ /\\x/g; s/.*/"&"/'
}

# fuzz TARGET. What it learns stays in the build folder for the next run, and the seeds are only read.
fuzz() {
  local work=$folder/runs/$1 inputs=("$here/seeds/$1") more runs TIMEFORMAT='%0U %0S' user system
  for more in "$here/findings/$1" "$root/../shared/data/$1"; do
    if [[ -d $more ]]; then inputs+=("$more"); fi
  done
  mkdir -p "$work/corpus"
  dictionary "$1" >"$work/dictionary"
  cp --remove-destination "$folder/fuzz_$1" "$work/fuzzer" # So that a rebuild meanwhile does not touch it.
  say "fuzzing $1 for $seconds s; the log is $work/log"
  if ! { time UBSAN_OPTIONS=print_stacktrace=1 "$work/fuzzer" -max_total_time="$seconds" -max_len=2048 -timeout=60 \
    -dict="$work/dictionary" -artifact_prefix="$work/" -print_final_stats=1 "$work/corpus" "${inputs[@]}" \
    >"$work/log" 2>&1; } 2>"$work/time"; then
    grep -av '^#[0-9]' "$work/log" | tail -n 80 >&2
    return 1
  fi
  read -r user system <"$work/time"
  runs=$(awk '/^stat::number_of_executed_units/ { print $2 }' "$work/log")
  printf '%-10s %9d runs, %4d s of CPU, %5d edges, no finding\n' "$1" "$runs" $((user + system)) \
    "$(awk '/^#[0-9]+\tDONE/ { print $4 }' "$work/log")"
}

install_packages "${build_packages[@]}" doctest-dev libclang-rt-19-dev llvm-19 # The last names the lines of a trace.
configure "$folder" -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Debug \
  '-DCMAKE_CXX_FLAGS_DEBUG=-O1 -gline-tables-only' -DDAEGUK_SANITIZE=address,undefined,fuzzer-no-link \
  -DDAEGUK_TESTS=ON -DDAEGUK_WEB=OFF
compile "$folder" "${@/#/fuzz_}"

failed=()
for target in "$@"; do fuzz "$target" || failed+=("$target"); done
((${#failed[@]} == 0)) || fail "there are findings in: ${failed[*]}"
