# shellcheck shell=bash
# Usage: with_xvfb COMMAND...
# Runs it on a display of its own. Unlike xvfb-run's, this one is also open to another user inside a chroot.
with_xvfb() (
    pipe=$(mktemp --dry-run)
    mkfifo "$pipe"
    Xvfb -displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset >"$pipe" 2>/dev/null &
    server=$!
    trap 'kill "$server"; rm "$pipe"' EXIT
    read -r number <"$pipe"
    DISPLAY=:$number CATUR_HAS_XVFB=1 "$@"
)
