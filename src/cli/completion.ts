// Shell completion, made from the commands' own declarations. One function, which both shells can run, finds the words.
import type { Command, Option } from "commander";
import { KIND_WORDS } from "../api/explore/kind-words.ts";

const MORE_CHOICES: Record<string, string[]> = {
  "get --output": ["wide", "yaml", "json", "name", "jsonpath=", "custom-columns="],
  "events --types": ["Normal", "Warning"],
  "logs --journal": ["kubelet", "crio", "NetworkManager", "dmesg"],
};

/** By the words that lead to it, such as `rules list`. */
function commandsUnder(parent: Command, path: string): [string, Command][] {
  return parent.commands.flatMap((command): [string, Command][] => {
    const own = `${path} ${command.name()}`.trim();
    return [[own, command], ...commandsUnder(command, own)];
  });
}

const flagsOf = ({ short, long }: Option): string[] => [short ?? [], long ?? []].flat();
const namesUnder = ({ commands }: Command): string => commands.map((command) => command.name()).join(" ");
const cases = (lines: [pattern: string, action: string][]): string =>
  lines.map(([pattern, action]) => `    ${pattern}) ${action} ;;`).join("\n");

/** Sets `choices`, and `files` if a file may stand there. Its arguments are the words up to the cursor. */
function finder(program: Command): string {
  const commands = commandsUnder(program, "");
  const flags = commands.map(([path, { options }]): [string, string] => {
    const visible = options.filter(({ hidden }) => !hidden).flatMap(flagsOf);
    return [`"${path}"`, `choices="${[...visible, "--help"].join(" ")}"`];
  });
  const values = commands.flatMap(([path, { options }]) =>
    options.flatMap((option): [string, string][] => {
      const choices = option.argChoices ?? MORE_CHOICES[`${path} ${option.long}`];
      const pattern = flagsOf(option)
        .map((flag) => `"${path} ${flag}"`)
        .join("|");
      return choices ? [[pattern, `choices="${choices.join(" ")}"`]] : [];
    }),
  );
  const places = commands.flatMap(([path, command]) => {
    const fixed = command.registeredArguments.flatMap((argument, index): [string, string][] => {
      const choices = argument.name() === "kind" ? KIND_WORDS : argument.argChoices;
      return choices ? [[`"${path} ${index}"`, `choices="${choices.join(" ")}"`]] : [];
    });
    return command.commands.length > 0
      ? [[`"${path} 0"`, `choices="${namesUnder(command)}"`] as [string, string]]
      : fixed;
  });
  const takesValue = new Set(
    commands.flatMap(([, { options }]) => options.filter(({ required }) => required).flatMap(flagsOf)),
  );
  return `_must_analyze_find() {
  local subcommand="" flag="" place=0
  while [ $# -gt 1 ]; do
    if [ -n "$flag" ]; then
      [ "$1" = "=" ] || flag=""
    else
      case "$1" in
        ${[...takesValue].join("|")}) flag=$1 ;;
        -?*) ;;
        *) case "$place:\${subcommand:+$subcommand }$1" in
             ${commands.map(([path]) => `"0:${path}"`).join("|")}) subcommand="\${subcommand:+$subcommand }$1" ;;
             *) place=$((place + 1)) ;;
           esac ;;
      esac
    fi
    shift
  done
  if [ -n "$flag" ]; then
    case "\${subcommand:-analyze} $flag" in
${cases([...values, ["*", "files=1"]])}
    esac
  elif [ "\${1#-}" != "$1" ]; then
    case "\${subcommand:-analyze}" in
${cases(flags)}
    esac
  else
    case "$subcommand $place" in
${cases([['" 0"', `choices="${namesUnder(program)}"; files=1`], ...places, ["*", "files=1"]])}
    esac
  fi
}`;
}

const BASH = `_must_analyze() {
  local choices="" files="" word="\${COMP_WORDS[COMP_CWORD]#=}"
  _must_analyze_find "\${COMP_WORDS[@]:1:COMP_CWORD}"
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
  if [ -n "$files" ]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$word")
  fi
}
complete -F _must_analyze must-analyze`;

/** It works both when it is sourced and as a file in `fpath`. */
const ZSH = `_must_analyze() {
  local choices="" files=""
  _must_analyze_find "\${(@)words[2,CURRENT]}"
  compadd -- \${=choices}
  [ -z "$files" ] || _files
}
if [ "\${funcstack[1]}" = "_must-analyze" ]; then _must_analyze; else compdef _must_analyze must-analyze; fi`;

export function completionScript(program: Command, shell: "bash" | "zsh"): string {
  return shell === "bash" ? `${finder(program)}\n${BASH}\n` : `#compdef must-analyze\n${finder(program)}\n${ZSH}\n`;
}
