#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER [BENCHMARK_OPTION...]
# Every figure of docs/performance.md. With options, only the C++ benchmarks run.
set -euo pipefail
here=$(dirname "$0")
build=$1
# shellcheck source=tests/platform/xvfb.sh
source "$here/../platform/xvfb.sh"
CATUR_LOADS=$(mktemp -d)
trap 'rm -rf "$CATUR_LOADS"' EXIT
export CATUR_LOADS LIBGL_ALWAYS_SOFTWARE=1

with_xvfb "$build/catur_benchmarks" "${@:2}"
(($# == 1)) || exit 0
bash "$here/first_build.sh"
bash "$here/window.sh" "$build/catur" "$CATUR_LOADS"
bash "$here/limits.sh" "$build/catur"
