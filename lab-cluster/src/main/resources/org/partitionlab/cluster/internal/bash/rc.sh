# shellcheck shell=bash
# Read by a person's bash in place of ~/.bashrc, whose aliases and PATH could lead to another Kafka.

# shellcheck source=/dev/null
. "$BASH_ENV"
# With $(<file) in PS1, bash 5.2 never shows a prompt.
PROMPT_COMMAND='IFS= read -r _lab_prompt 2>/dev/null <"$LAB_SHELL/prompt"'
_lab_prompt=
# shellcheck disable=SC2016
PS1='$_lab_prompt $ '
unset HISTFILE
if [ -h "$LAB_SHELL/history" ]; then HISTFILE=$(readlink "$LAB_SHELL/history"); fi

_lab_complete() {
    local IFS=$'\n'
    # shellcheck disable=SC2207
    COMPREPLY=($("$LAB_SHELL/call" complete "$1" "$3" "$2" 2>/dev/null))
}
for _lab_name in "$LAB_SHELL"/bin/* "$LAB_SHELL"/commands/*; do
    complete -o default -F _lab_complete "${_lab_name##*/}"
done

_lab_leave() {
    local job
    for job in $(jobs -p); do kill -KILL -- "-$job"; done
    kill -KILL "$LAB_WATCHER"
} 2>/dev/null
trap _lab_leave EXIT
