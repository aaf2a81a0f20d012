#!/usr/bin/env bash
# Runs a test on an X server of its own. Status 77 tells CTest that it was skipped.
command -v xvfb-run >/dev/null || { echo "xvfb-run is not installed" && exit 77; }
exec xvfb-run -a -s "-screen 0 1400x900x24" "$@"
