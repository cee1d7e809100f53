#!/usr/bin/env bash
# engine/training/recipe.sh FOLDER makes janggi's network from nothing, as FOLDER/7.bin.
# docs/contributors/training.md explains it.
set -euo pipefail

if (($# != 1)); then
  echo "usage: $0 FOLDER" >&2
  exit 2
fi
trainer=$(readlink -f "${DAEGUK_BUILD_DIR:-$(dirname "${BASH_SOURCE[0]}")/../../build}/janggi_trainer")
mkdir -p "$1"
cd "$1"

player=hand-set
positions=()

# round NUMBER GAMES NODES FIT-FLAG... plays with the last round's network, and fits a new one to all games so far.
# A round that was finished in an earlier run is kept.
round() {
  positions+=("$1.positions")
  if [[ ! -e $1.bin ]]; then
    rm -f "$1.positions"
    "$trainer" play --games "$2" --nodes "$3" --seed "$1" "$player" "$1.positions"
    "$trainer" fit "${@:4}" "$1.bin" "${positions[@]}"
    "$trainer" duel --games 400 --nodes 1000 "$1.bin" "$player"
  fi
  player=$1.bin
}

round 1 5000 1000 --places --epochs 6
round 2 10400 1000 --epochs 8
round 3 12000 1200 --epochs 8
round 4 20000 1200 --epochs 8
round 5 22000 1200 --epochs 10
positions=()
round 6 63000 800 --epochs 6
round 7 32000 800 --epochs 8
