#!/usr/bin/env bash
# Usage: window.sh CATUR LOADS
# The window beside Mesa's smallest demo, under software OpenGL at 1280x800. LOADS has the data folders that the
# under_load benchmark left. The measuring tool is kept outside the project; GUI_MEASURE names it.
set -euo pipefail
catur=$1
loads=$2
measure=${GUI_MEASURE:-$(dirname "$0")/../../../shared/tools/gui-measure}
[[ -x $measure ]] || { echo "The window was not measured: there is no $measure"; exit 0; }

# Usage: report TITLE SECONDS_TO_SETTLE COMMAND...
report() {
    "$measure" --runs 9 --settle "$2" --idle 2 --size 1280x800 -- "${@:3}" | python3 -c '
import json, sys
row = "{:<30}{first_paint_ms:>12.0f}{last_paint_ms:>15.0f}{idle_cpu_pct:>12.1f}{pss_mib:>11.1f}"
print(row.format(sys.argv[1], **json.load(sys.stdin)["median"]))
' "$1"
}

printf '\n%-30s%12s%15s%12s%11s\n' "" "first (ms)" "finished (ms)" "idle CPU %" "PSS (MiB)"
report "es2tri" 1 es2tri
report "catur, first start" 1 "$catur"
report "catur, a used profile" 1 "$catur" --data-dir "$loads/1"
report "catur, in a lesson" 1 "$catur" learn rook
report "catur, a class" 2 "$catur" --data-dir "$loads/40"
report "catur, ten classes" 6 "$catur" --data-dir "$loads/400"
