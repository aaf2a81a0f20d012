#!/usr/bin/env bash
# Installs a build into a scratch folder, and uses the programs from there. The arguments: cmake, the build folder,
# and Python if the module was built.
set -euo pipefail

cmake=$1
build=$2
python=${3:-}
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/some prefix"
cd "$scratch"

fail() {
    echo "$*" >&2
    exit 1
}

"$cmake" --install "$build" --prefix "$prefix" --strip >/dev/null
[[ -z $(find "$prefix" -name '*.h' -o -name '*.a' -o -name '*.cmake') ]] || fail "Files for developers were installed."
! grep -rlaF "$checkout/" "$prefix/bin" || fail "The programs refer to the checkout."

"$prefix/bin/lifebench-cli" run chase --steps 20 --save run.json >installed.txt
"$build/bin/lifebench-cli" run chase --steps 20 | cmp - installed.txt
[[ $(LANGUAGE=ja "$prefix/bin/lifebench-cli" --help) == *プリセット* ]] || fail "The translations are missing."
[[ $(gzip -dc "$prefix/share/man/man1/lifebench-cli.1.gz") == *'.SS atlas'*'evaluations N'* ]] || fail "The manual page lacks a verb."
grep -q 'Qt Charts' "$prefix"/share/doc/*/copyright || fail "The copyright file is missing."
if [[ -n $python ]]; then
    hash=$(PYTHONPATH=$prefix/lib/python3/dist-packages "$python" -c 'import lifebench; print(lifebench.Run("run.json").hash)')
    grep -qF "\"$hash\"" installed.txt || fail "The Python package gives another hash."
fi
grep -qiE '^LIFEBENCH_WINDOW:BOOL=(ON|1|YES|TRUE)$' "$build/CMakeCache.txt" || exit 0

"$prefix/bin/lifebench" --export-chart run.json chart.svg
grep -q '<polyline\|<path' chart.svg || fail "The chart is empty."
[[ -f $prefix/share/icons/hicolor/scalable/apps/lifebench.svg ]] || fail "The icon is missing."
desktop-file-validate "$prefix/share/applications/lifebench.desktop"
appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml
