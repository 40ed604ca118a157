#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER SECONDS [TARGET...]
# What breaks a parser is left in BUILD_FOLDER/found. Mend the fault, and move the file to inputs/TARGET.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../..
build=$1
seconds=$2
shift 2
(($# > 0)) || set -- fen moves pgn exercises lesson catalogue puzzles results

mkdir -p "$build/found"
# The puzzle import makes a database for each input, which is slow on a disk.
[[ ! -w /dev/shm ]] || export TMPDIR=/dev/shm
status=0
for target; do
    seeds=("$here/inputs/$target")
    [[ $target != lesson ]] || seeds+=("$root/lessons")
    [[ $target != catalogue ]] || seeds+=("$root/assets/languages")
    mkdir -p "$build/corpus/$target"
    if CATUR_FUZZ=$target "$build/catur_fuzzer" -max_total_time="$seconds" -max_len=4096 -timeout=10 \
        -artifact_prefix="$build/found/$target-" "$build/corpus/$target" "${seeds[@]}" 2>"$build/$target.log"; then
        echo "$target: $(tail -n 1 "$build/$target.log")"
    else
        echo "$target: FAILED, see $build/$target.log"
        status=1
    fi
done
exit $status
