# shellcheck shell=bash
# Completion for underquill-cli. It reads the commands, flags and values from the program.

_underquill_cli_ids() {
  "$1" list "$2" | cut -d ' ' -f 1
}

# Prints the generator that the line names with --generator, or else the one that made its map.
_underquill_cli_generator() {
  local named=' --generator[ =]+([a-z]+) ' typed

  if [[ "${COMP_WORDS[*]} " =~ $named ]]; then
    echo "${BASH_REMATCH[1]}"
  elif [[ ${COMP_WORDS[1]} == reroll ]]; then
    for typed in "${COMP_WORDS[@]:2}"; do
      typed=${typed/#\~\//$HOME/}
      [[ -f $typed ]] || continue
      sed -n '/^ *"generator": "\([a-z]*\)".*/ { s//\1/p; q; }' <"$typed"
      return
    done
  fi
}

# Prints the help of the line's command, with the flags of its generator.
_underquill_cli_help() {
  local program=$1 command=${COMP_WORDS[1]} generator

  case $command in
  generate)
    [[ ${COMP_WORDS[2]} == -* ]] || ((COMP_CWORD == 2)) || generator=${COMP_WORDS[2]}
    "$program" generate ${generator:+"$generator"} --help
    ;;
  add-level)
    generator=$(_underquill_cli_generator)
    "$program" add-level ${generator:+--generator "$generator"} --help
    ;;
  reroll)
    # Its own help leaves the generator's flags out. It refuses those that set a size.
    generator=$(_underquill_cli_generator)
    {
      "$program" reroll --help
      "$program" generate ${generator:+"$generator"} --help
    } | grep -Ev '^  --(size|rooms|levels) '
    ;;
  *) "$program" "$command" --help ;;
  esac 2>/dev/null
}

_underquill_cli_flags() {
  echo --help
  _underquill_cli_help "$1" | awk '
    NR == 1 && / -o / { print "-o", "--output" }
    $1 ~ /^--/ && !seen[$1]++ { print $1; if ($2 == "[on|off]") print "--no-" substr($1, 3) }'
}

# Prints the words that the flag $2 takes. Where none matches, the shell offers files.
_underquill_cli_values() {
  case $2 in
  --generator) _underquill_cli_ids "$1" generators ;;
  --style) _underquill_cli_ids "$1" styles ;;
  --system) _underquill_cli_ids "$1" systems ;;
  # The formats that can be written are told by an English word.
  --format) LC_ALL=C "$1" list formats | awk '/written$/ { print $1 }' ;;
  --battle-rooms) echo all fights none ;;
  *)
    _underquill_cli_help "$1" | awk -v flag="$2" '
      $1 == flag && $2 ~ /\|/ { gsub(/[][|]|FILE/, " ", $2); print $2; exit }'
    ;;
  esac
}

_underquill_cli() {
  local program=$1 word=$2 last=$3 command=${COMP_WORDS[1]} words=''

  # The shell splits --flag=value into three words.
  [[ $word != = ]] || word=''
  [[ $last != = ]] || last=${COMP_WORDS[COMP_CWORD - 2]}

  if ((COMP_CWORD == 1)) && [[ $word == -* ]]; then
    words='--help --version'
  elif ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    words=$(_underquill_cli_flags "$program")
  elif ((COMP_CWORD == 2)) && [[ $command == generate ]]; then
    words=$(_underquill_cli_ids "$program" generators)
  elif ((COMP_CWORD == 2)) && [[ $command == list ]]; then
    words='generators styles symbols formats systems'
  elif [[ $last == --* ]]; then
    words=$(_underquill_cli_values "$program" "$last")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _underquill_cli underquill-cli
