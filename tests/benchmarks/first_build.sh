#!/usr/bin/env bash
# What a first ./run costs, in a new build folder. Installing the packages is not counted.
set -euo pipefail
CATUR_BUILD=$(mktemp -d)
trap 'rm -rf "$CATUR_BUILD"' EXIT
export CATUR_BUILD
/usr/bin/time -f '%U %S %e' -o "$CATUR_BUILD/time" "$(dirname "$0")/../../run" --version &>/dev/null
awk '{ printf "\nA first ./run: %.0f CPU-seconds, %.0f s on the clock\n", $1 + $2, $3 }' "$CATUR_BUILD/time"
