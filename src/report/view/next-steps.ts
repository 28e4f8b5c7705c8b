// The commands of this tool that answer the next questions about a finding, ready to paste.
import { formatTime, MINUTE, parseTime } from "../../base/time.ts";
import { KINDS } from "../../kubernetes/kinds.ts";
import type { Finding, Result, Subject } from "../../result/result.ts";
import { addressOf, PLAIN_NAME } from "./commands.ts";

/** How far before a fault's start a change is worth a look. */
const BEFORE_ONSET = 30 * MINUTE;
const AFTER_ONSET = MINUTE;

const PLACEHOLDER = "YOUR-INPUT";

/** Null for a name that no quoting makes safe to print and to paste. */
function shellWord(path: string): string | null {
  const word = path.startsWith("-") ? `./${path}` : path;
  if (/^[\w./+,:@%-]{1,1000}$/.test(word)) return word;
  return /^[\p{L}\p{N}\w ./+,:@%=()~-]{1,1000}$/u.test(word) && !word.includes("  ") ? `'${word}'` : null;
}

/** Null for a subject that is no object of the input, such as an alert or a bootstrap service. */
const describable = (subject: Subject): string | null =>
  subject.group === "" && !KINDS.has(subject.kind) ? null : addressOf(subject);

type Command = (name: string, words: string) => string;

type Inputs = Pick<Result, "inputs" | "anonymized">;

/** A result holds only the last part of each input's path. `paths` are the whole ones, where they are known. */
function commandsOn(result: Inputs, paths?: readonly string[]): Command {
  const given = (!result.anonymized && paths) || result.inputs.map(({ name }) => name);
  const [input = PLACEHOLDER, ...others] = given.map(
    (path) => (path !== "stdin" && path !== "-" && shellWord(path)) || PLACEHOLDER,
  );
  const flags = [...others.map((other) => `--with ${other}`), ...(result.anonymized ? ["--anonymize"] : [])];
  return (name, words) => ["must-analyze", name, input, words, ...flags].join(" ");
}

/** Rules do not know the name of the input, so their advice has `<input>` in its place. */
export function adviceFor({ advice }: Finding, result: Inputs, paths?: readonly string[]): string {
  const command = commandsOn(result, paths);
  return advice.replace(/(?<=`)must-analyze ([a-z-]+) <input> ?([^`]*)(?=`)/g, (_, name: string, words: string) =>
    command(name, words).replace(/ +(?= |$)/g, ""),
  );
}

export function stepsForSubject(subject: Subject, result: Result): string[] {
  const [command, address] = [commandsOn(result), describable(subject)];
  if (!address) return [];
  const logs =
    subject.kind === "Pod" && result.coverage.podLogs > 0
      ? [command("logs", `${subject.namespace}/${subject.name} --patterns`)]
      : [];
  return [command("describe", address), ...logs];
}

export function nextSteps(finding: Finding, result: Result, paths?: readonly string[]): string[] {
  const command = commandsOn(result, paths);
  const [address] = finding.subjects.flatMap((subject) => describable(subject) ?? []);
  const onset = parseTime(finding.onset?.time ?? finding.firstSeen);
  const hasLogs = result.coverage.podLogs > 0 && finding.status !== "exposed" && PLAIN_NAME.test(finding.id);
  return [
    address && command("describe", address),
    hasLogs && command("logs", `--around ${finding.id} --patterns`),
    onset !== null &&
      finding.status !== "exposed" &&
      command("changes", `--since ${formatTime(onset - BEFORE_ONSET)} --until ${formatTime(onset + AFTER_ONSET)}`),
  ].filter((step) => typeof step === "string");
}
