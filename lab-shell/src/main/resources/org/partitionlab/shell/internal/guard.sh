# shellcheck shell=bash disable=SC2154
# Looks at each command just before bash runs it, with repair.sh and pastes.sh, and skips it if it would do harm.
#
# All three run on bash 3.2, and name their variables _lab_* so that they hide none of the user's. The lab
# sets $_lab_home, $_lab_port, $_lab_token and $_lab_tools in front of this. Descriptor 7 is the user's standard error.

# Fails if the command must not run. Its arguments are the user's, and then $_, which stays as it was by coming last.
_lab_guard() {
    if [[ $0 -ef $_lab_home/call || -n ${_lab_leaving-} ]]; then
        return 0
    elif _lab_is_tool "$0"; then
        # This bash is one of the user's own Kafka's scripts, however it was started, and has not yet done anything.
        exec "$_lab_home/call" not-found "$0" "${@:1:$#-1}" 2>&7 7>&-
    fi
    _lab_due=
    if [ -n "${_lab_skipped-}" ]; then
        _lab_skipped=
        shopt -u extdebug
        set "$_lab_trace"
        printf '' >|"$_lab_home/copies/skipped-$$"
    fi
    if [ -n "${_lab_hashed-}" ]; then
        hash -d -- "$_lab_hashed"
        _lab_hashed=
    fi
    _lab_repair
    # Tab is no command, so bash would show the one before it again.
    [[ ${FUNCNAME[1]-} != _lab_complete ]] || return 0
    [[ ${LAB_BASH-} != "$$" || $BASH_COMMAND == _lab_* || -n ${FUNCNAME[1]-} ]] ||
        _lab_check_line "$BASH_COMMAND" || return 1
    case $BASH_COMMAND in
    '[['* | '(('* | 'for '* | 'case '* | 'select '* | _lab_*) return 0 ;;
    'trap '*RETURN*)
        # What hands this trap down to functions would hand that one down too, and it would fire early.
        _lab_trace=+T
        set +T
        ;;
    esac
    _lab_check_command ${1+"$@"}
}

# With extdebug, a trap that fails makes bash skip the command. Bash then calls that a success, so join.sh is told.
_lab_skip() {
    [[ $- != *e* || $- == *i* ]] || exit 2
    _lab_skipped=true _lab_due=!
    if declare -F _lab_failed >/dev/null; then _lab_failed; fi
    echo true >|"$_lab_home/copies/skipped-$$"
    shopt -s extdebug
    return 1
}

# The builtins that loops are made of pass without a look, unless one is due for another reason. So does a command that
# reads PIPESTATUS, which in bash 3.2 any command of a trap would reset. While rc.sh holds a paste back, all is skipped,
# and a loop whose condition is skipped would never end.
#
# It is joined into one line, since each line of a trap adds one to LINENO.
# shellcheck disable=SC2016
_lab_trap=(
    '{ case ${_lab_held:+;}${_lab_due-}$BASH_COMMAND in'
    '\;*) _lab_guard "${_-}" || _lab_skip || ! break ;;'
    '*PIPESTATUS* | "(("* | "[["* | "for "* | "case "*) ;;'
    '!* | *\>* | *kafka*) _lab_guard ${1+"$@"} "${_-}" || _lab_skip ;;'
    '"echo "* | "printf "* | "read "* | *"= read "* | "[ "* | "local "* | :* | *=\$\(\(*\)\)) ;;'
    '*) [[ $BASH_COMMAND == *=* && $BASH_COMMAND != *" "* ]] || _lab_guard ${1+"$@"} "${_-}" || _lab_skip ;;'
    'esac; } 7>&2 2>/dev/null'
)
_lab_due=! _lab_trace=-T
set -T
# shellcheck disable=SC2064
trap "${_lab_trap[*]}" DEBUG
