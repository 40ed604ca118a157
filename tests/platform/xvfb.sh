# shellcheck shell=bash
# Usage: with_xvfb COMMAND...
# Runs it on a display of its own. Unlike xvfb-run's, this one is also open to another user inside a chroot.
with_xvfb() (
    exec 3< <(exec Xvfb -displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset 2>/dev/null)
    server=$!
    trap 'kill "$server"' EXIT
    read -r number <&3
    DISPLAY=:$number CATUR_HAS_XVFB=1 "$@"
)
