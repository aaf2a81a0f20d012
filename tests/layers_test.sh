#!/usr/bin/env bash
# Gives .ci/layers small trees of one file, and checks which includes it refuses.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The arguments: a file, what it includes, and the status and the words that must come of it.
expect() {
    local tree said status=0
    tree=$(mktemp -d -p "$scratch")
    mkdir -p "$tree/.ci" "$tree/$(dirname "$1")"
    cp "$checkout/.ci/layers" "$tree/.ci"
    echo "#include $2" >"$tree/$1"
    said=$("$tree/.ci/layers" 2>&1) || status=$?
    [[ $status == "$3" && $said == *"$4"* ]] || { echo "$1 with $2 gave status $status: $said" >&2 && exit 1; }
}

expect ui/charts/a.cpp '"core/text/b.h"' 0 "one way"
expect ui/charts/a.cpp '"ui/charts/b.h"' 0 "one way"
expect ui/charts/drawing/a.cpp '<QLineSeries>' 0 "one way"
expect core/text/a.h '"ui/charts/b.h"' 1 "ui/charts does not lie below core/text"
expect core/models/floys/a.cpp '"core/models/particles/b.h"' 1 "does not lie below"
expect core/models/floys/a.cpp '"core/models/creatures/genome/b.h"' 1 "belongs to another model"
expect ui/charts/a.cpp '"tests/support/b.h"' 1 "does not lie below"
expect core/text/a.cpp '"../run/b.h"' 1 "does not lie below"
expect core/text/a.cpp '<core/run/b.h>' 1 "does not lie below"
expect ui/window/a.cpp '<QLineSeries>' 1 "only ui/charts/drawing may"
expect core/run/a.cpp '<tbb/task_arena.h>' 1 "only core/support may"
expect core/unlisted/a.cpp '<vector>' 1 "has no place"
