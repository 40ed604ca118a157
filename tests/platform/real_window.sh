#!/usr/bin/env bash
# Usage: real_window.sh COMMAND...
# The command opens samples/format-1.lesson. This finishes it in the real window, on OpenGL 2.1, with no pause between
# clicks. If SCREENSHOT names a file, the lesson's last exercise is saved there.
set -euo pipefail

if [[ -z ${CATUR_HAS_XVFB:-} ]]; then
    hash Xvfb xdotool || { echo "needs Xvfb and xdotool"; exit 77; }
    # shellcheck source=tests/platform/xvfb.sh
    source "$(dirname "$0")/xvfb.sh"
    with_xvfb bash "$0" "$@"
    exit
fi

folder=$(mktemp -d)
# Mesa keeps memory until the process ends, which is no leak of ours.
MESA_GL_VERSION_OVERRIDE=2.1 ASAN_OPTIONS=detect_leaks=0 XDG_CACHE_HOME=$folder XDG_DATA_HOME=$folder \
    "$@" --lang en --json </dev/null >"$folder/tally" &
pid=$!
trap 'kill "$pid" 2>/dev/null || true; rm -rf "$folder"' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Catur$')
xdotool windowfocus --sync "$window"

# Where a square is at 1280x800, seen from White's side.
at() { echo "--window $window $((94 + 88 * ($(printf %d "'${1:0:1}") - 97))) $((92 + 88 * (8 - ${1:1:1})))"; }
click() { for name; do echo "mousemove $(at "$name") click --delay 0 1"; done; }
drag() { echo "mousemove $(at "$1") mousedown 1 mousemove $(at "$2") mouseup 1"; }
press() { echo "mousemove --window $window $1 $2 click --delay 0 1"; }
next=$(press 1180 754)

# Next is never clicked twice running: on a slow start, no pause is sure to keep that from being a double click.
# GLFW takes two presses of one key within a millisecond for one, so the keys are further apart.
# shellcheck disable=SC2046,SC2086
xdotool $next key --delay 50 Return Return Return \
    $(click d4 f5) $next \
    $(click a1 a6) $(drag a1 c1) $(click c1 c6) $next \
    $(click e7 e8) $(press 600 580) $next \
    $(click b3 c2) $next \
    $(click d1) $next \
    key --delay 4 2 Return Q h 4 Return
[[ -z ${SCREENSHOT:-} ]] || { sleep 3 && import -window root "$SCREENSHOT"; }
xdotool key --delay 0 Return ctrl+q
wait "$pid"

expected='{"finished":true,"solved":6,"mistakes":1}'
[[ $(cat "$folder/tally") == "$expected" ]] || { echo "expected $expected, got:"; cat "$folder/tally"; exit 1; }
