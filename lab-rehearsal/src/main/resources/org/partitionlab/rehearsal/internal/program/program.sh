# shellcheck shell=sh
# Runs one instance of a user's program, whose command is in $LAB_COMMAND. $LAB_FOLDER is the instance's own.
case $1 in

# Gives it a pseudo-terminal for its output, where it does not buffer. Its input and its errors stay pipes.
start)
    exec 3<&0 4>&2 </dev/null
    export LAB_SHELL="${SHELL:-/bin/sh}" LAB_SCRIPT="$0" SHELL=/bin/sh
    if script --version >/dev/null 2>&1; then
        # shellcheck disable=SC2016 # The shell that script starts expands it.
        exec script -qefc 'exec /bin/sh "$LAB_SCRIPT" inside' /dev/null
    fi
    # That of macOS and the BSDs.
    exec script -q /dev/null /bin/sh "$0" inside
    ;;

# This shell leads the program's process group. It stays, because script would stop itself with a child that is paused.
inside)
    # No line is broken for being long, and none gets a carriage return.
    stty -opost cols 10000 rows 100
    echo $$ >"$LAB_FOLDER/group.new" && mv "$LAB_FOLDER/group.new" "$LAB_FOLDER/group"
    command=$LAB_COMMAND
    # The guard finds a child that has left the group by this variable.
    export SHELL="$LAB_SHELL" PARTITION_LAB_INSTANCE="$LAB_FOLDER"
    unset LAB_COMMAND LAB_FOLDER LAB_SHELL LAB_SCRIPT
    # Python flushes each line to a terminal anyway. With this set, it drops the rest of a write that a signal cuts.
    unset PYTHONUNBUFFERED
    "$SHELL" -c "$command" <&3 2>&4 3<&- 4>&-
    ;;

# Sends the signals that the lab asks for. When its input ends, as it does if the lab is killed, it kills the program.
guard)
    trap '' INT HUP TERM PIPE QUIT
    # In a session of its own, it outlives a kill of the lab's whole process group.
    if [ $# = 1 ] && command -v setsid >/dev/null; then exec setsid /bin/sh "$0" guard apart; fi
    group=
    mark=PARTITION_LAB_INSTANCE=$LAB_FOLDER
    marked() {
        if [ -r /proc/self/environ ]; then
            grep -lsxzF -- "$mark" /proc/[0-9]*/environ | cut -d/ -f3
        else
            ps -Eww -U "$(id -u)" -o pid= -o command= | while read -r pid line; do
                case "$line " in *" $mark "*) echo "$pid" ;; esac
            done
        fi
    }
    while read -r signal pids; do
        if [ "$signal" = group ]; then
            group=$pids
            continue
        fi
        # shellcheck disable=SC2086 # One word for each process.
        kill -s "$signal" $pids
        echo sent
    done
    if [ -n "$group" ] || read -r group <"$LAB_FOLDER/group"; then kill -s KILL -- "-$group"; fi
    # A child may start another while it is being killed.
    for _ in 1 2 3; do
        marked | while read -r pid; do kill -s KILL "$pid"; done
    done
    ;;
esac
