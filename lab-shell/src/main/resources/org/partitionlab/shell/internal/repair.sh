# shellcheck shell=bash disable=SC2154
# Makes a call that prints nothing, without starting a process, and returns whether it succeeded.
_lab_ask() {
    local _lab_reply
    { printf '%s\0' "$_lab_token" / $# "$@" >&6 && read -r -d '' _lab_reply <&6 && read -r -d '' _lab_reply <&6; } \
        6<>"/dev/tcp/127.0.0.1/$_lab_port" && [ "$_lab_reply" = 0 ]
}

# Whatever was typed before, the lab's files are whole and come first. Each is as old as the stamp until it is changed.
_lab_repair() {
    local _lab_file _lab_front=$_lab_home/commands:$_lab_home/bin:$_lab_home/guards
    if [[ ${PATH-} != "$_lab_front":* ]]; then
        PATH=:${PATH-}
        PATH=$_lab_front${PATH//":$_lab_front"/}
        type -P bash >/dev/null || PATH=$PATH:${BASH%/*}
        export PATH
    fi
    for _lab_file in "$_lab_home"/{call,functions,address,bin,commands,guards}; do
        if [[ ! -x $_lab_file || $_lab_file -nt $_lab_home/stamp ]]; then
            _lab_ask repair
            [[ $PWD != "$_lab_home"/* || . -ef $PWD ]] || builtin cd -- "$PWD" || true
            return
        fi
    done
}
