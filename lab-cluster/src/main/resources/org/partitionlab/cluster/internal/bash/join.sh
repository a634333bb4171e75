#!/usr/bin/env bash
# Starts bash on the lab's cluster: for a person if there is a keyboard, and otherwise as a script with these arguments.
# When the lab ends, in whatever way, so does that bash, with all that it has started.

LAB_SHELL=$(CDPATH='' cd -- "${0%/*}" && pwd) || exit
export LAB_SHELL KAFKA_HOME=$LAB_SHELL BASH_ENV=$LAB_SHELL/functions BASH_SILENCE_DEPRECATION_WARNING=1
export PATH=$LAB_SHELL/commands:$LAB_SHELL/bin:$PATH
cd -P -- "$LAB_SHELL/folder" || exit

if ! { read -r port token <"$LAB_SHELL/address" && exec 8<>"/dev/tcp/127.0.0.1/$port"; } 2>/dev/null; then
    echo "lab: that lab has ended." >&2
    exit 1
fi
printf '%s\0' "$token" "$PWD" 1 watch-shell >&8

# The lab closes the connection when it ends. If it was killed, its folder is still there.
watch_lab() {
    trap '' HUP INT TERM
    read -r _ <&8
    kill "$@"
    rm -rf -- "$LAB_SHELL"
} </dev/null >/dev/null 2>&1

if [ $# -eq 0 ] && [ -t 0 ]; then
    watch_lab -HUP $$ &
    LAB_WATCHER=$! exec "$BASH" --noprofile --rcfile "$LAB_SHELL/rc" -i 8<&-
fi

# With job control, the script gets a process group of its own, and keeps its standard input.
set -m
"$BASH" "$@" 8<&- &
script=$!
watch_lab -KILL -- -$script &
watcher=$!
set +m
exec 2>/dev/null
trap 'kill -KILL -- -$script $watcher' EXIT
wait $script
