#!/usr/bin/env bash
# engine/training/omok/recipe.sh FOLDER makes omok's network from nothing, as the FOLDER/N.bin of its last round.
# docs/contributors/training.md explains it.
set -euo pipefail

if (($# != 1)); then
  echo "usage: $0 FOLDER" >&2
  exit 2
fi
training=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/..")
trainer=$(readlink -f "${DAEGUK_BUILD_DIR:-$training/../../build}/omok_trainer")
mkdir -p "$1"
cd "$1"

player=hard
earlier=()

# round NUMBER GAMES NODES FIT-FLAG... plays with the last round's network, and fits it to the last two rounds.
# A round that was finished in an earlier run is kept.
round() {
  if [[ ! -e $1.bin ]]; then
    rm -f "$1.positions"
    "$trainer" play --games "$2" --nodes "$3" --seed $(($1 + 1)) "$player" "$1.positions"
    "$training/fit/omok_nnue.py" --seed "$1" "${@:4}" "$1.bin" "${earlier[@]}" "$1.positions"
  fi
  player=$1.bin
  if (($1 > 0)); then earlier=("$1.positions"); fi
}

round 0 3000 1 --batch 256
round 1 2000 300 --checkpoint weights --batch 512 --epochs 2
round 2 4000 400 --checkpoint weights --batch 512
round 3 8000 500 --checkpoint weights
round 4 12000 600 --checkpoint weights
round 5 16000 700 --checkpoint weights --rate 0.003
