# shellcheck shell=bash disable=SC2154
# Read by a person's bash in place of ~/.bashrc, whose aliases and PATH could lead to another Kafka.

_lab_home=$LAB_SHELL

# Sets $_lab_line and $_lab_number to the history's last entry, and fails if that is not new. It starts no process.
_lab_read_line() {
    local _lab_entry
    HISTTIMEFORMAT='' history 1 >|"$_lab_home/copies/line-$$" || return 1
    IFS='' read -r -d '' _lab_entry <"$_lab_home/copies/line-$$"
    [[ -n $_lab_entry && $_lab_entry != "$_lab_seen" ]] || return 1
    _lab_seen=$_lab_entry _lab_line=${_lab_entry#*[0-9][ *] }
    _lab_number=$((${_lab_entry%%[ *] "$_lab_line"}))
}

# The history has a line that bash misreads as it was typed. This fails for such a line, and the guard then holds it back,
# with the rest of its paste, for _lab_run_held. Bash forgets the status of what runs there, so a line that asks for that
# status is held too. $1 is the present command.
_lab_check_line() {
    if [ -z "$_lab_held" ]; then
        _lab_read_line || return 0
        [[ $_lab_held_status != 0 && $_lab_line == *\$\?* ]] || _lab_ask misread "$_lab_line" ||
            { _lab_held_status=0 && return; }
        _lab_held=$_lab_number
    fi
    # The history of bash 3.2 has no here-documents.
    [[ ${BASH_VERSINFO[0]} -gt 3 || $1 != *'<<'*$'\n'* ]] || _lab_documents=$_lab_documents$'\n'${1#*$'\n'}
    return 1
}

# In bash 3.2, (exit) would write the history once more.
_lab_return() { return "$1"; }

_lab_run_held() {
    local _lab_count=$((_lab_number - _lab_held + 1)) _lab_entry _lab_before
    _lab_held='' _lab_line=''
    for (( ; _lab_count > 0; _lab_count--)); do
        _lab_entry=$(HISTTIMEFORMAT='' history $_lab_count)
        _lab_entry=${_lab_entry%"$(HISTTIMEFORMAT='' history $((_lab_count - 1)))"}
        _lab_line=$_lab_line${_lab_entry#*[0-9][ *] }
    done
    _lab_line=$("$_lab_home/call" as-bash "$_lab_line$_lab_documents")
    # Where Ctrl-C ends the line, it ends this function too.
    _lab_documents='' _lab_before=$_lab_held_status _lab_held_status=130
    "$BASH" -n -c "$_lab_line" 2>/dev/null && eval "_lab_return $_lab_before && :; $_lab_line"
    _lab_held_status=$?
}

_lab_before_prompt() {
    local _lab_status=$?
    # No trap sees a line with a syntax error. A line that Ctrl-C cut short is in the history too, and must not run.
    if [[ -z $_lab_held && ($_lab_status == 2 || $_lab_status == 258) ]]; then _lab_check_line ''; else _lab_read_line; fi 2>/dev/null
    if [[ -n $_lab_held && ($_lab_status == 130 || $_lab_open == "$_lab_number") ]]; then
        _lab_note 'nothing was run: that command was cut short.'
        _lab_held='' _lab_documents=''
    elif [ -n "$_lab_held" ] && _lab_ask goes-on "$_lab_line" 2>/dev/null; then
        _lab_note 'there is a space after the \. It was dropped, so the command goes on in the next line.'
        _lab_open=$_lab_number
    elif [ -n "$_lab_held" ]; then
        _lab_run_held
        _lab_status=$_lab_held_status
    fi
    if [[ $_lab_status -gt 1 && $_lab_line == *[\<\(]* ]]; then
        "$_lab_home/call" explain-syntax "$("$BASH" -n -c "$_lab_line" 2>&1)"
    fi
    _lab_line=
    # With $(<file) in PS1, bash 5.2 never shows a prompt.
    IFS= read -r _lab_prompt 2>/dev/null <"$_lab_home/prompt"
    # The guard is to see each line, also one that starts with echo.
    _lab_due=!
}
PROMPT_COMMAND=_lab_before_prompt
_lab_seen='' _lab_line='' _lab_held='' _lab_held_status=0 _lab_open='' _lab_documents='' _lab_prompt=''
# shellcheck disable=SC2016
PS1='$_lab_prompt $ '
unset HISTFILE HISTCONTROL HISTIGNORE
HISTSIZE=500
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
# In a trap, the guard would be shown the command before it, and might skip this one. The redirection tells it first.
trap '{ _lab_leave; } 2>"${_lab_leaving:=/dev/null}"' EXIT

# shellcheck source=/dev/null
. "$BASH_ENV"
_lab_for_a_person
