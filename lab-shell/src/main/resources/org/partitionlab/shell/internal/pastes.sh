# shellcheck shell=bash disable=SC2154
# Finds the harm that a paste does before any program is started: a prompt whose > empties a file, or a path that leads
# to the user's own Kafka. PastedScript.java drops the prompts of lines that are typed or piped. In a file, bash has
# already read the line by the time that this sees it, so all that is left is to refuse it.

# Says why, and fails.
_lab_refuse() {
    _lab_note "nothing was run: $1" 2>&7
    return 1
}

# Whether a file of this name is one of Kafka's tools.
_lab_is_tool() {
    local _lab_name=${1##*/}
    _lab_name=${_lab_name%.sh}
    _lab_name=${_lab_name%.bat}
    [[ $_lab_name == *-* && $_lab_name != *' '* && $_lab_tools == *" $_lab_name "* ]]
}

# Moves the first word of $_lab_rest, with its quotes, to $_lab_word. Fails at the end, and at a command within the
# command, which gets a look of its own when it runs.
_lab_take_word() {
    local _lab_piece _lab_quote
    _lab_word=
    while [ -n "$_lab_rest" ]; do
        _lab_piece=${_lab_rest%%[\ \"\'\\]*}
        _lab_rest=${_lab_rest:${#_lab_piece}}
        _lab_word=$_lab_word$_lab_piece
        _lab_quote=${_lab_rest:0:1}
        _lab_rest=${_lab_rest:1}
        case $_lab_quote in
        ' ' | '') [ -z "$_lab_word" ] || break ;;
        \\) _lab_word=$_lab_word\\${_lab_rest:0:1} _lab_rest=${_lab_rest:1} ;;
        *)
            _lab_piece=${_lab_rest%%"$_lab_quote"*}
            _lab_word=$_lab_word$_lab_quote$_lab_piece$_lab_quote _lab_rest=${_lab_rest:${#_lab_piece}+1}
            ;;
        esac
    done
    [[ -n $_lab_word && $_lab_word != *[\(\`]* ]]
}

# Sets $_lab_value to what bash will make of $_lab_word, if working that out can run nothing. The arguments are the user's.
_lab_expand() {
    local _lab_flags=$-
    _lab_value=$_lab_word
    [[ $_lab_word == *[\$~\"\'\\]* && $_lab_word != *[^[:alnum:]_./~\$\{\}\"\'\\\ -]* ]] || return 0
    set +u
    eval "_lab_value=$_lab_word"
    [[ $_lab_flags != *u* ]] || set -u
}

# Splits the command into its program, its arguments, and the files after its first < and >.
_lab_read_command() {
    local _lab_word _lab_value _lab_rest=${BASH_COMMAND:0:2000}
    _lab_rest=${_lab_rest%%$'\n'*}
    while _lab_take_word; do
        case $_lab_word in
        '>' | '>>' | '>|')
            _lab_take_word && _lab_expand ${1+"$@"} || return 0
            # No file is named like an option.
            [[ -n $_lab_output && $_lab_word != --[[:alpha:]]* ]] || _lab_output=$_lab_value _lab_typed_output=$_lab_word
            ;;
        '<') _lab_take_word && _lab_input=${_lab_input:-$_lab_word} ;;
        *)
            if [ -n "$_lab_program" ]; then
                _lab_arguments="$_lab_arguments $_lab_word"
                [[ $_lab_word == [^-]*-* ]] && _lab_expand ${1+"$@"} && _lab_is_tool "$_lab_value" &&
                    _lab_inner_tool=${_lab_inner_tool:-$_lab_value}
            elif [[ $_lab_word != [[:alpha:]_]*=* ]]; then
                _lab_expand ${1+"$@"}
                _lab_program=${_lab_value%% -*} _lab_typed_program=$_lab_word
                [[ $_lab_rest == *[\<\>]* || $_lab_rest == *kafka-* || $_lab_rest == *zookeeper-* ]] || return 0
            fi
            ;;
        esac
    done
}

# Bash reads "$> tool -x" as "$ -x > tool". Fails if the > is part of a prompt, or would empty a file for nothing.
_lab_check_output() {
    local _lab_next=${_lab_arguments# } _lab_runs=false
    _lab_next=${_lab_next%% *}
    [[ -z $_lab_inner_tool && ! -f $_lab_home/commands/$_lab_next ]] || _lab_runs=true
    if [[ $_lab_typed_program == '$' || $_lab_typed_program == lab || $_lab_typed_program == kafka ]] &&
        { _lab_is_tool "$_lab_output" || { ! $_lab_runs && type -t -- "$_lab_output" >/dev/null; }; }; then
        _lab_refuse "$_lab_typed_program> is a prompt, and bash takes its > to mean \"write to a file\". Type:
$_lab_typed_output$_lab_arguments"
    elif [[ $_lab_typed_output == --[[:alpha:]]* ]] ||
        { _lab_is_tool "$_lab_program" && [[ ${_lab_arguments##* } == --*-file || ${_lab_arguments##* } == --*config ]]; }; then
        _lab_refuse "the > in front of $_lab_typed_output is the prompt of a continued line. Leave it out."
    elif [[ $_lab_output -ef $_lab_home/call ]] || { _lab_is_tool "$_lab_output" &&
        { [ -f "$_lab_home/guards/$_lab_program" ] || ! type -t -- "$_lab_program" >/dev/null; }; }; then
        _lab_refuse "the > would empty the tool ${_lab_output##*/}. If it is part of a prompt, type only what follows it."
    elif [[ "$_lab_typed_program$_lab_arguments " == *'$ '* ]] && ! $_lab_runs && ! type -t -- "$_lab_program" >/dev/null; then
        _lab_refuse "this line starts with a prompt. Type only what follows the prompt."
    fi
}

# Makes a program that is not there, or is a tool of the user's own Kafka, lead to the lab. Fails if bash has no way to.
_lab_check_program() {
    if [[ $BASH_COMMAND == '% '[[:alpha:]./\$]* ]]; then
        # Bash would take it for fg.
        _lab_refuse "% is a prompt. Type:
${BASH_COMMAND:2}"
    elif [[ $_lab_program != */* ]]; then
        if ! declare -F command_not_found_handle >/dev/null && ! type -t -- "$_lab_program" >/dev/null; then
            export LAB_NOT_FOUND=$_lab_program
            _lab_hashed=$_lab_program _lab_due=!
            hash -p "$_lab_home/not-found" -- "$_lab_program"
        fi
    elif [[ $_lab_program -ef $_lab_home/call ]] || declare -F -- "$_lab_program" >/dev/null; then
        return 0
    elif _lab_is_tool "$_lab_program" || [[ ! -e $_lab_program && ${_lab_program##*/} == kafka* ]] ||
        [[ ! -f $_lab_program && -n $_lab_inner_tool ]]; then
        if [[ $_lab_program != *[^[:alnum:]_./@+~-]* ]]; then
            eval "function $_lab_program { _lab_by_path '$_lab_program' \"\$@\"; }"
        elif [ -f "$_lab_program" ] || [ -z "$_lab_inner_tool" ]; then
            _lab_refuse "$_lab_program is not the lab's tool. Leave out its folder: ${_lab_program##*/}"
        else
            _lab_refuse "$_lab_typed_program looks like a prompt. Type only what follows it, from $_lab_inner_tool on."
        fi
    elif [[ -n $_lab_inner_tool && -e $_lab_home/guards/${_lab_program##*/} ]]; then
        _lab_refuse "this could reach a Kafka of your own. Write ${_lab_program##*/} without its folder."
    fi
}

# A here-document for a shell in a container, or on another machine, is a script that runs there.
_lab_check_script() {
    [[ -f $_lab_home/guards/$_lab_program && -z $_lab_inner_tool ]] || return 0
    case ${BASH_COMMAND%%$'\n'*} in
    'ssh '*'<<'* | *[\ /]sh*' <<'* | *[\ /]bash*' <<'*)
        [[ ${BASH_COMMAND#*<<} == *kafka-*' --'* ]] || return 0
        _lab_refuse "through $_lab_program, this could reach a Kafka of your own. Type only the commands of the here-document."
        ;;
    esac
}

_lab_by_path() {
    if [ -f "$1" ] && ! _lab_is_tool "$1"; then command "$@"; else "$_lab_home/call" not-found "$@"; fi
}

# A program such as timeout starts the tool itself, so no function of bash's can stand in for that.
_lab_check_inner_tool() {
    [[ $_lab_inner_tool == */* && ! $_lab_inner_tool -ef $_lab_home/call ]] || return 0
    case ${_lab_program##*/} in
    bash | sh | zsh | . | source | command | exec | env | nice | nohup | setsid | stdbuf | time | timeout | gtimeout | watch | xargs)
        _lab_refuse "$_lab_inner_tool is not the lab's tool, and could reach a Kafka of your own. Leave out its folder: ${_lab_inner_tool##*/}"
        ;;
    esac
}

# Fails if the command must not run. The arguments are the user's.
_lab_check_command() {
    local _lab_program='' _lab_typed_program='' _lab_arguments='' _lab_inner_tool=''
    local _lab_input='' _lab_output='' _lab_typed_output=''
    _lab_read_command ${1+"$@"}
    if [[ -n $_lab_input && -n $_lab_output && $_lab_input != *[^[:alnum:]_:-]* && ! -e $_lab_input ]]; then
        "$_lab_home/call" explain-syntax "<$_lab_input>" 2>&7
        [[ $_lab_typed_output != --* ]] || return 1
    fi
    { [ -z "$_lab_output" ] || _lab_check_output; } &&
        { [ -z "$_lab_program" ] || _lab_check_program; } && _lab_check_inner_tool && _lab_check_script
}
