# shellcheck shell=bash
# Completion for underquill-cli. It asks the program, and so never falls behind it.

_underquill_cli_ids() {
  "$1" list "$2" | cut -d ' ' -f 1
}

_underquill_cli() {
  local program=$1 word=$2 last=$3 command=${COMP_WORDS[1]} words='' help
  local -a subject=("$command")

  if ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
  else
    [[ $command != generate || ${COMP_WORDS[2]} == -* ]] || ((COMP_CWORD == 2)) ||
      subject+=("${COMP_WORDS[2]}")
    help=$("$program" "${subject[@]}" --help 2>/dev/null)
    case $last in
    generate | --generator) words=$(_underquill_cli_ids "$program" generators) ;;
    --style) words=$(_underquill_cli_ids "$program" styles) ;;
    --format) words=$(_underquill_cli_ids "$program" formats) ;;
    --system) words=$(_underquill_cli_ids "$program" systems) ;;
    list) words='generators styles symbols formats systems' ;;
    --[a-z]*) words=$(awk -v flag="$last" '$1 == flag && $2 ~ /^[a-z].*\|/ { gsub(/\|/, " ", $2); print $2 }' <<<"$help") ;;
    esac
    [[ $word != -* ]] || words="--help $(awk '$1 ~ /^--/ { print $1 }' <<<"$help")"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _underquill_cli underquill-cli
