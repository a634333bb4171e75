# shellcheck shell=bash disable=SC2154
# Read by every bash in the lab, also by those that run scripts. The lab sets $_lab_home in front of this, and adds
# guard.sh and a function for each ./kafka-*.sh.

# Before 4.0, bash never calls this, and the guard takes its place.
if [ "${BASH_VERSINFO[0]}" -ge 4 ]; then
    command_not_found_handle() {
        "$_lab_home/call" not-found "$@"
    }
fi

help() {
    if [ $# -eq 0 ]; then "$_lab_home/call" help; else builtin help "$@"; fi
}
