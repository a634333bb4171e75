# shellcheck shell=bash disable=SC2154
# Read by every bash in the lab, also by those that run scripts. The lab sets $_lab_home in front of this, and adds
# a function for each ./kafka-*.sh, repair.sh, pastes.sh and guard.sh.

# Before 4.0, bash never calls this, and the guard takes its place.
if [ "${BASH_VERSINFO[0]}" -ge 4 ]; then
    command_not_found_handle() {
        "$_lab_home/call" not-found "$@"
    }
fi

_lab_note() {
    printf 'lab: %s\n' "$1" >&2
}

# Only for what a person types or pipes in. The bash scripts that they start keep bash's own wait.
# shellcheck disable=SC2317
_lab_for_a_person() {
    function quit { exit "$@"; }
    [ -h "$_lab_home/commands/wait" ] || return 0
    function wait { builtin wait "$@" && if [ $# -eq 0 ]; then command -- "$_lab_home/commands/wait"; fi; }
}

help() {
    if [ $# -eq 0 ]; then "$_lab_home/call" help; else builtin help "$@"; fi
}
