#!/usr/bin/env bash
# Every command that the lab adds is a link to this script. It hands its name and arguments to the lab's JVM, and does
# what the replies say. Call.java describes them. The lab sets $_lab_home in front of this.
# shellcheck disable=SC2154
trap - DEBUG

name=${0##*/}
case $name in
call)
    name=$1
    shift
    ;;
not-found) set -- "$LAB_NOT_FOUND" "$@" ;;
esac

# Becomes the user's own docker, or whichever program this link hides.
pass() {
    local program
    while IFS= read -r -u 9 program; do
        case $program in '' | */partition-lab-shell-*/guards/*) ;; *) exec "$program" "$@" 9<&- ;; esac
    done 9<<<"$(type -aP "$name" || true)"
    echo "bash: $name: command not found" >&2
    exit 127
}

words=("$name")
if [ "${0%/guards/*}/guards/$name" = "$0" ]; then
    case $* in *kafka-* | *zookeeper-* | *connect-*) words=(wrapped "$name" "$@") ;; *) pass "$@" ;; esac
else
    # The lab's JVM cannot open this process's descriptors, as in --reassignment-json-file <(...), so it gets a copy.
    for word in "$@"; do
        case $word in /dev/fd/* | /dev/stdin | --*=/dev/fd/* | --*=/dev/stdin)
            copy=$_lab_home/copies/$$-${#words[@]}
            command -p cat "/dev/${word#*/dev/}" >"$copy"
            word=${word%%/dev/*}$copy
            ;;
        esac
        words+=("$word")
    done
fi

if ! { read -r port token <"$_lab_home/address" && exec 9<>"/dev/tcp/127.0.0.1/$port"; } 2>/dev/null; then
    echo "lab: the lab that this shell belongs to has ended." >&2
    exit 1
fi
printf '%s\0' "$token" "$PWD" "${#words[@]}" "${words[@]}" >&9

# The first Ctrl-C lets the command say its last words. The second does not wait for them.
cancelled=false
trap 'cancelled=true; trap - INT; printf "cancel\0" >&9' INT

# Reads one field into $value. A signal may cut a read short.
field() {
    local part status
    value=
    while :; do
        part=
        LC_ALL=C IFS= read -r -d '' part <&9
        status=$?
        value=$value$part
        [ $status -gt 128 ] || return $status
    done
}

command=()
while field && kind=$value && field; do
    case $kind in
    out) printf %s "$value" ;;
    err) printf %s "$value" >&2 ;;
    read)
        command -p dd bs=65536 count=1 of="$value" 2>/dev/null
        printf 'read\0' >&9
        ;;
    word) command+=("$value") ;;
    exec) exec "${command[@]}" 9<&- ;;
    pass)
        exec 9<&-
        trap - INT
        pass "$@"
        ;;
    exit)
        # Only a command that dies of the signal also ends the loop that it is in.
        if $cancelled; then kill -INT $$; fi
        exit "$value"
        ;;
    esac
done
# When this ends, a person's bash would take the terminal, which after a kill -9 belongs to their own shell again.
{ [ -z "${LAB_BASH:-}" ] || (exec 9<>"/dev/tcp/127.0.0.1/$port") || kill -HUP "$LAB_BASH"; } 2>/dev/null
echo "lab: the lab ended before $name did." >&2
exit 1
