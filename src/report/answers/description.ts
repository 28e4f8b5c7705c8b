// One object as text: what is wrong with it first, then its state, its relatives and its history.
import { ageAt } from "../../base/age.ts";
import { at, isJsonObject, type Json, type JsonObject, objectsAt, scalarTextAt } from "../../base/json.ts";
import { thousands } from "../../base/plural.ts";
import { parseTime } from "../../base/time.ts";
import type { Description, RelatedObject } from "../../result/answers.ts";
import { escapeTerminal } from "../escape.ts";
import { clip } from "../view/words.ts";
import { changesText } from "./changes.ts";
import { alignColumns } from "./columns.ts";
import { lastSeen } from "./events.ts";
import { isDoubtful } from "./gaps.ts";
import { placeOf } from "./source.ts";

const INDENT = "  ";
const BRIEF = { rows: 20, pods: 100, value: 160, message: 1000 };
const FULL = { rows: Infinity, pods: Infinity, value: Infinity, message: Infinity };
type Room = typeof BRIEF;

/** They have a section of their own, or are long and seldom matter. */
const SHOWN_ELSEWHERE = /^(?:conditions|(?:init|ephemeral)?[cC]ontainer(?:s|Statuses)|images|relatedObjects)$/;
const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

function section(heading: string, body: string): string {
  return body && `\n${heading}:\n${body}`;
}

function table(rows: string[][], most: number, headings?: string[], keep: "first" | "last" = "first"): string {
  if (rows.length === 0) return "";
  const shown = keep === "first" ? rows.slice(0, most) : rows.slice(-most);
  const rest = `${INDENT}(${thousands(rows.length - most)} ${keep === "first" ? "more" : "earlier"}; add --full to see all)\n`;
  return alignColumns(headings ? [headings, ...shown] : shown, INDENT) + (rows.length > most ? rest : "");
}

function fieldRows(value: Json, room: Room): string[][] {
  const fields = Object.entries(isJsonObject(value) ? value : {}).filter(([name]) => name !== LAST_APPLIED);
  const rowsOf = (path: string, data: Json, depth: number): string[][] => {
    const text = typeof data === "string" ? data : JSON.stringify(data);
    if (room === FULL && text.trim().includes("\n"))
      return [
        [`${path}: |`],
        ...text
          .trimEnd()
          .split("\n")
          .map((line) => [INDENT + line]),
      ];
    if (text.length <= BRIEF.value || typeof data !== "object" || data === null || depth >= (room === FULL ? 20 : 1))
      return [[`${path}: ${clip(text, room.value)}`]];
    return Object.entries(data).flatMap(([key, item]) =>
      rowsOf(Array.isArray(data) ? `${path}[${key}]` : `${path}.${key}`, item, depth + 1),
    );
  };
  return fields.flatMap(([name, data]) => rowsOf(name, data, 0));
}

function partOf(object: JsonObject, name: string): JsonObject {
  const part = object[name];
  return Object.fromEntries(
    Object.entries(isJsonObject(part) ? part : {}).filter(([key]) => !SHOWN_ELSEWHERE.test(key)),
  );
}

function stateText(state: Json, ago: (time: Json) => string, room: Room): string {
  const [name, fields] = Object.entries(isJsonObject(state) ? state : {})[0] ?? [];
  const parts = [
    at(fields, "reason"),
    at(fields, "exitCode") !== null && `exit code ${scalarTextAt(fields, "exitCode")}`,
    at(fields, "finishedAt")
      ? `${ago(at(fields, "finishedAt"))} ago`
      : at(fields, "startedAt") && `for ${ago(at(fields, "startedAt"))}`,
  ];
  const message = scalarTextAt(fields, "message").trim();
  // A termination message is the end of a log, and the reason is at its end.
  const cut = message.length > room.message ? `…${message.slice(-room.message)}` : message;
  return [name, ...parts].filter(Boolean).join(", ") + (cut && `: ${cut}`);
}

function containersText({ object }: Description, ago: (time: Json) => string, room: Room): string {
  const entries = ["initContainer", "container"].flatMap((list) =>
    objectsAt(object, "spec", `${list}s`).map((container) => {
      const status = objectsAt(object, "status", `${list}Statuses`).find(({ name }) => name === container.name);
      const amounts = ["requests", "limits"].map((side) => {
        const pairs = Object.entries(at(container, "resources", side) ?? {});
        return [`${side}:`, pairs.map(([name, amount]) => `${name} ${amount}`).join(", ")];
      });
      const rows = [
        ["image:", scalarTextAt(container, "image")],
        ["state:", stateText(at(status, "state"), ago, room)],
        ["last state:", stateText(at(status, "lastState"), ago, room)],
        ["ready:", status ? `${status.ready === true}, ${status.restartCount ?? 0} restarts` : ""],
        ...amounts,
      ];
      const title = `${container.name}${list === "container" ? "" : " (init)"}`;
      return `${INDENT}${escapeTerminal(title)}\n${alignColumns(
        rows.filter(([, text]) => text),
        INDENT + INDENT,
      )}`;
    }),
  );
  return entries.join("");
}

/** Those with a problem come first, and so are never among those left out. */
function relativeRows(relatives: RelatedObject[], home: string | null, room: Room): string[][] {
  const ranked = relatives.toSorted((left, right) => Number(right.problem !== null) - Number(left.problem !== null));
  return ranked.map(({ kind, namespace, name, state, why, problem }) => {
    const path = `${namespace && namespace !== home ? `${namespace}/` : ""}${name}`;
    const label = /^[A-Z]/.test(kind)
      ? `${kind} ${path}`
      : kind === "platform service"
        ? path
        : `the ${kind} of ${path}`;
    const remarks = [clip(state ?? "not in the input", room.value), problem && `[${problem}]`];
    return [...(why ? [why] : []), label, remarks.filter(Boolean).join("  ")];
  });
}

export function descriptionText(described: Description, { full = false }: { full?: boolean } = {}): string {
  const { object, now, namespace } = described;
  const room = full ? FULL : BRIEF;
  const ago = (time: Json): string => ageAt(parseTime(now), parseTime(time));
  const metadata = (field: string): Json => at(object, "metadata", field);
  const relatives = (heading: string, all: RelatedObject[], most = room.rows): string =>
    section(heading, table(relativeRows(all, namespace, room), most));
  const fields = (heading: string, value: Json): string => section(heading, table(fieldRows(value, room), room.rows));
  const head = [
    ["Name", described.name],
    ["Namespace", namespace],
    ["Kind", `${described.kind}${described.group && `.${described.group}`}`],
    ["Source", placeOf(described.source)],
    ["Created", metadata("creationTimestamp")],
    ["Being deleted", metadata("deletionTimestamp")],
    ["Finalizers", [metadata("finalizers") ?? []].flat().join(", ")],
    ...Object.entries(described.summary).map(([heading, cell]) => [
      (heading.charAt(0) + heading.slice(1).toLowerCase()).replace(/\b(?:ips?|os|url)\b/gi, (word) =>
        word.toUpperCase(),
      ),
      cell,
    ]),
  ].flatMap(([label, value]) => (value ? [[`${label}:`, clip(String(value), room.message)]] : []));
  const findings = described.findings.flatMap(({ id, rule, severity, status, title, message }) => [
    [`${severity}, ${status}: ${title} (${rule}, ${id})`],
    [`${INDENT}${clip(message, room.message)}`],
  ]);
  const conditions = described.conditions.map(({ type, status, since, reason, message, source }) => [
    ...[type, status, since ? ago(since) : "", String(source.line), reason ?? "", clip(message ?? "", room.message)],
  ]);
  const events = described.events.map((group) => [
    lastSeen(group, now),
    group.type,
    group.reason,
    clip(group.message.trim(), room.message),
  ]);
  const { apiVersion: _version, kind: _kind, metadata: _metadata, spec: _spec, status: _status, ...content } = object;
  return [
    alignColumns(head),
    section("Findings", table(findings, 2 * room.rows)),
    section("Conditions", table(conditions, room.pods, ["TYPE", "STATUS", "SINCE", "LINE", "REASON", "MESSAGE"])),
    section("Containers", containersText(described, ago, room)),
    fields("Labels", metadata("labels")),
    fields("Annotations", metadata("annotations")),
    fields("Spec", partOf(object, "spec")),
    fields("Status", partOf(object, "status")),
    fields("Content", content),
    relatives(described.kind === "Node" ? "Machine" : "Node", described.hosts),
    relatives("Owned by", described.owners),
    relatives("Owns", described.owns),
    relatives("Pods", described.pods, room.pods),
    relatives("Needs", described.needs),
    relatives("Needed by", described.neededBy),
    section("Changes", changesText(described.changes, { full }, INDENT)),
    section(
      "Events",
      table(events, room.rows, ["LAST SEEN", "TYPE", "REASON", "MESSAGE"], "last") ||
        `${INDENT}${isDoubtful(described.gaps) ? "<none collected>" : "<none>"}\n`,
    ),
  ].join("");
}
