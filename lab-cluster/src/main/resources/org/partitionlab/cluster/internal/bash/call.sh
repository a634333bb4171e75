#!/usr/bin/env bash
# Every command that the lab adds is a link to this script. It hands its name and arguments to the lab's JVM, and does
# what the replies say. Call.java describes them.

name=${0##*/}
if [ "$name" = call ]; then
    name=$1
    shift
fi

# The lab's JVM cannot open this process's descriptors, as in --reassignment-json-file <(...), so it gets a copy.
words=("$name")
for word in "$@"; do
    case $word in /dev/fd/* | /dev/stdin | --*=/dev/fd/* | --*=/dev/stdin)
        copy=$LAB_SHELL/copies/$$-${#words[@]}
        cat "/dev/${word#*/dev/}" >"$copy"
        word=${word%%/dev/*}$copy
        ;;
    esac
    words+=("$word")
done

if ! { read -r port token <"$LAB_SHELL/address" && exec 9<>"/dev/tcp/127.0.0.1/$port"; } 2>/dev/null; then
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
        dd bs=65536 count=1 of="$value" 2>/dev/null
        printf 'read\0' >&9
        ;;
    word) command+=("$value") ;;
    exec) exec "${command[@]}" 9<&- ;;
    exit)
        # Only a command that dies of the signal also ends the loop that it is in.
        if $cancelled; then kill -INT $$; fi
        exit "$value"
        ;;
    esac
done
echo "lab: the lab ended before $name did." >&2
exit 1
