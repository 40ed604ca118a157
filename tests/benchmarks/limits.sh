#!/usr/bin/env bash
# Usage: limits.sh CATUR
# How long, and in how much memory, input past each limit of docs/limits.md is refused.
set -eu
catur=$(realpath "$1")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# Usage: refuse TITLE ARGUMENT...
refuse() {
    /usr/bin/time --quiet --output used --format '%e %M' "$catur" "${@:2}" --lang en --data-dir data \
        >said 2>errors </dev/null || true
    read -r seconds kibibytes <used
    printf '%-28s%8s%8d   %s\n' "$1" "$seconds" $((kibibytes / 1024)) \
        "$(cat said errors | grep -v '^$' | tail -n 1 | cut -c 1-100)"
}
repeat() { yes "$1" | head -n "$2"; }
lesson() { printf 'lesson: a\ntitle: A\n' && cat; }

printf '\n%-28s%8s%8s\n' "" "seconds" "MiB"
truncate --size 4G huge.lesson huge.pgn huge.results
refuse "a lesson of 4 GiB" check huge.lesson
repeat '#' 500000 >lines.lesson
refuse "a lesson of 500,000 lines" check lines.lesson
seq -f $'== page p%g\nsay: x' 9000 | lesson >steps.lesson
refuse "a lesson of 9,000 steps" check steps.lesson
printf '== task t\nsay: x\nboard: start\ngoal: mate\nmoves: 12\n' | lesson >deep.lesson
refuse "the solver's budget" check deep.lesson
refuse "PGN of 4 GiB" games huge.pgn
refuse "PGN that never ends" games /dev/zero
{ echo '1. e4' && repeat '(1. d4' 1000000; } >nested.pgn
refuse "variations a million deep" games nested.pgn
{ echo '[Event "?"]' && repeat 'Nf3 Nf6 Ng1 Ng8' 250000; } >long.pgn
refuse "a game of a million moves" games long.pgn
refuse "results of 4 GiB" open huge.results --text
head -c 50M /dev/zero | tr '\0' a >line.csv
refuse "a CSV line of 50 MiB" puzzles import line.csv
{ echo PuzzleId,FEN,Moves && repeat '' 50000000; } >blank.csv
refuse "50 million blank rows" puzzles import blank.csv
{ echo PuzzleId,FEN,Moves && repeat "a,7k/8/6K1/8/8/8/8/R7 b - - 0 1,h8g8 a1a8" 20000000; } | zstd -q -o packed.csv.zst
refuse "zstd that grows to 800 MB" puzzles import packed.csv.zst
