#!/usr/bin/env bash
# Runs a test on an X server of its own, under a window manager. Status 77 tells CTest that it was skipped.
for program in xvfb-run openbox; do
    command -v $program >/dev/null || { echo "$program is not installed" && exit 77; }
done
if [[ $1 != --on-server ]]; then
    exec xvfb-run -a -s "-screen 0 1400x900x24" "$0" --on-server "$@"
fi
shift
# Openbox runs its start-up command once it manages the screen, and it ends with the server.
read -r < <(openbox --startup "echo ready" 2>/dev/null)
exec "$@"
