#!/usr/bin/env bash
# Starts bash on the lab's cluster: for a person if there is a keyboard, and otherwise as a script with these arguments.
# When the lab ends, in whatever way, so does that bash, with all that it has started.

LAB_SHELL=$(CDPATH='' cd -- "${0%/*}" && pwd) || exit
export LAB_SHELL KAFKA_HOME=$LAB_SHELL BASH_ENV=$LAB_SHELL/functions BASH_SILENCE_DEPRECATION_WARNING=1
export PATH=$LAB_SHELL/commands:$LAB_SHELL/bin:$LAB_SHELL/guards:$PATH
if [ -f "$LAB_SHELL/servers" ]; then
    KAFKA_BOOTSTRAP_SERVERS=$(<"$LAB_SHELL/servers")
    export KAFKA_BOOTSTRAP_SERVERS
fi
unset LAB_BASH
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

# With job control, each of these gets a process group of its own, and a script keeps its standard input.
set -m
if [ $# -eq 0 ] && [ -t 0 ]; then
    # As bash ends, it gives the terminal to the group that it was started in. Were the watcher in that group, the group
    # would outlive a killed lab, and take the terminal from the user's own shell, which would then exit.
    watch_lab -HUP $$ &
    set +m
    LAB_BASH=$$ LAB_WATCHER=$! exec "$BASH" --noprofile --rcfile "$LAB_SHELL/rc" -i 8<&-
fi

piped=$LAB_SHELL/copies/piped-$$
if [ "${LAB_EVERY_LINE-}" = first ]; then
    # On a descriptor of its own, so that no command can take the lines that follow it for its input.
    LAB_EVERY_LINE=true BASH_ENV=$LAB_SHELL/every-line "$BASH" /dev/fd/5 5<&0 </dev/null 8<&- &
elif [ $# -eq 0 ]; then
    # A piped script is copied as it passes, so that a syntax error in it can be explained.
    (exec "$BASH" < <(exec tee "$piped" 2>/dev/null)) 8<&- &
else
    "$BASH" "$@" 8<&- &
fi
script=$!
watch_lab -KILL -- -$script &
watcher=$!
set +m
exec 7>&2 2>/dev/null
trap 'kill -KILL -- -$script $watcher' EXIT
wait $script
status=$?
if [ $status -eq 2 ] && [ -f "$piped" ]; then
    "$LAB_SHELL/call" explain-syntax "$("$BASH" -n "$piped" 2>&1)" 2>&7
elif [ $status -eq 0 ] && [ -s "$LAB_SHELL/copies/skipped-$script" ]; then
    status=2
fi
exit $status
