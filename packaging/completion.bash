# Bash completion for belfry, belfryctl and belfry-server. It reads each program's own --help.

_belfry() {
    local current=$2 previous=$3 commands word command= help
    help=$(QT_QPA_PLATFORM=offscreen "$1" --help 2>/dev/null)
    commands=$(sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\).*/\1/p' <<<"$help")
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word ]] && grep -qxF -- "$word" <<<"$commands"; then
            command=$word
            help=$("$1" "$command" --help 2>/dev/null)
            break
        fi
    done

    COMPREPLY=() # which leaves it to the names of files
    if [[ $current == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$(sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' <<<"$help")" -- "$current")
    elif [[ ! $command ]] && [[ $help != *"  $previous "[A-Z\<]* ]]; then # unless an option's value is due
        mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$current")
    fi
}
complete -o default -F _belfry belfry belfryctl belfry-server
