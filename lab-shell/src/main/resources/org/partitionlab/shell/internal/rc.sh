# shellcheck shell=bash
# Read by a person's bash in place of ~/.bashrc, whose aliases and PATH could lead to another Kafka.

_lab_home=$LAB_SHELL

# No trap sees a line with a syntax error, so it is read back from the history.
_lab_before_prompt() {
    local status=$? line
    if [ $status -gt 1 ] && line=$(HISTTIMEFORMAT='' history 1) && [ "$line" != "$_lab_explained" ]; then
        _lab_explained=$line
        case $line in *[\<\(]*) "$_lab_home/call" explain-syntax "$("$BASH" -n -c "${line#*[0-9][ *] }" 2>&1)" ;; esac
    fi
    # With $(<file) in PS1, bash 5.2 never shows a prompt.
    IFS= read -r _lab_prompt 2>/dev/null <"$_lab_home/prompt"
}
PROMPT_COMMAND=_lab_before_prompt
_lab_explained=
_lab_prompt=
# shellcheck disable=SC2016
PS1='$_lab_prompt $ '
unset HISTFILE
if [ -h "$_lab_home/history" ]; then HISTFILE=$(readlink "$_lab_home/history"); fi

_lab_complete() {
    local IFS=$'\n'
    # shellcheck disable=SC2207
    COMPREPLY=($("$_lab_home/call" complete "$1" "$3" "$2" 2>/dev/null))
}
for _lab_name in "$_lab_home"/bin/* "$_lab_home"/commands/*; do
    complete -o default -F _lab_complete "${_lab_name##*/}"
done

# It starts no process, not even for $(...): bash would then take the terminal, which after a kill -9 is no longer its own.
_lab_leave() {
    while jobs %% >/dev/null; do
        kill -KILL %%
        disown %% || break
    done
    kill -KILL "$LAB_WATCHER"
} 2>/dev/null
trap _lab_leave EXIT

# shellcheck source=/dev/null
. "$BASH_ENV"
