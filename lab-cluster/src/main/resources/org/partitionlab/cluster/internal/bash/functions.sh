# shellcheck shell=bash
# Read by every bash in the lab, also by those that run scripts. The lab adds a function for each ./kafka-*.sh.

command_not_found_handle() {
    "$LAB_SHELL/call" "$@"
}

help() {
    if [ $# -eq 0 ]; then "$LAB_SHELL/call" help; else builtin help "$@"; fi
}
