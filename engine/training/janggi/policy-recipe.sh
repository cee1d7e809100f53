#!/usr/bin/env bash
# engine/training/janggi/policy-recipe.sh ARCHIVE FOLDER makes the graded opponents' network, as FOLDER/policy.bin.
# docs/contributors/training.md explains it.
set -euo pipefail

if (($# != 2)); then
  echo "usage: $0 ARCHIVE FOLDER" >&2
  exit 2
fi
training=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/..")
mkdir -p "$2"
rm -f "$2/examples"
"${DAEGUK_BUILD_DIR:-$training/../../build}/janggi_trainer" examples "$1" "$2/examples"
"$training/fit/janggi_policy.py" --epochs 3 "$2/policy.bin" "$2/examples"
