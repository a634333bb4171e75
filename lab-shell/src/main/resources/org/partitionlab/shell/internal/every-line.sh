# shellcheck shell=bash disable=SC2154
# Read first by the bash of a script in which every line runs. It tells EveryLine.java where set -e would have stopped.

BASH_ENV=$LAB_SHELL/functions
exec 19>&1

# A subshell that writes to a pipe of its own is a $(...), or not the last of a pipeline. Neither stops a script.
_lab_failed() {
    [[ $BASH_SUBSHELL -gt 0 && -p /dev/fd/1 && ! /dev/fd/1 -ef /dev/fd/19 ]] ||
        "$_lab_home/call" line-failed "${BASH_LINENO[${#BASH_LINENO[@]} - 2]}" "$BASH_SUBSHELL" 2>&7
}

_lab_fail() {
    printf '%s\n' "$1" >&2
    return 2
}

set -E
trap '{ _lab_failed "${_-}"; } 7>&2 2>/dev/null' ERR

# shellcheck source=/dev/null
. "$BASH_ENV"
_lab_for_a_person
