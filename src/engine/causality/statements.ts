// What the cluster itself said about a finding, a line at a time, and which class of error each line is.
import { stringAt } from "../../base/json.ts";
import { redact } from "../../redact/secrets.ts";
import { Place, Row } from "../evaluate/values.ts";
import { type Citation, conditionAround, Rank } from "../findings/citations.ts";
import { textOf } from "../findings/evidence.ts";
import type { Knowledge } from "../model/knowledge.ts";

export interface ErrorClass {
  name: string;
  /** It says only that something did not answer, which any fault further on can explain. */
  outage: boolean;
  /** It tells the reader what is wrong. */
  explains: boolean;
  meaning: string | null;
}

export interface Statement {
  text: string;
  /** The name and labels of its alert, or the reason of its event or condition. */
  label: string;
  /** `output`: a container's log or termination message. */
  source: "output" | "condition" | "alert" | "other";
  error: ErrorClass | null;
  citation: Citation;
}

/** Enough to find the names in it, however long a message is. */
const MAX_TEXT = 20_000;
const MAX_LINES = 40;

/** It names what is wrong, and does not only count or wait. */
export const isSpecific = ({ error }: Pick<Statement, "error">): boolean => error !== null && !error.outage;

export const isLogged = (statements: Statement[]): boolean => statements.some(({ source }) => source === "output");

export const givesReason = (statements: Statement[]): boolean => statements.some(({ error }) => error?.explains);

export function classify(knowledge: Knowledge, text: string, isOutput: boolean): ErrorClass | null {
  const found = knowledge.ask("error_class", text, isOutput);
  const [name, outage, explains, meaning] = ["name", "outage", "explains", "meaning"].map((key) =>
    knowledge.field(found, key),
  );
  if (typeof name !== "string") return null;
  return {
    name,
    outage: outage === true,
    explains: explains === true || outage !== true,
    meaning: typeof meaning === "string" ? meaning : null,
  };
}

function originOf({ source }: Citation): Pick<Statement, "source" | "label"> | null {
  if (source instanceof Place) {
    if (typeof source.data !== "string") return null;
    const condition = conditionAround(source);
    if (condition) return { source: "condition", label: stringAt(condition.data, "reason") ?? "" };
    if (!source.data.includes(" ")) return null;
    return { source: source.parent?.step === "terminated" ? "output" : "other", label: "" };
  }
  const witness = source instanceof Row ? source.witness : null;
  if (!witness || "emptyFile" in witness) return null;
  if ("line" in witness) return { source: "output", label: "" };
  const { label, tags } = witness;
  return tags === undefined ? { source: "other", label } : { source: "alert", label: redact(`${label} ${tags}`) };
}

export function statementsOf(knowledge: Knowledge, citations: Citation[]): Statement[] {
  const seen = new Set<string>();
  return citations.flatMap((citation) => {
    const origin = citation.rank <= Rank.shown ? originOf(citation) : null;
    if (!origin) return [];
    const lines = textOf(citation).slice(0, MAX_TEXT).split("\n");
    const texts = lines.map((line) => line.trim()).filter((text) => text !== "" && seen.size < seen.add(text).size);
    return texts.slice(-MAX_LINES).map((text) => {
      // An alert's text is written beforehand, and often lists errors that might be behind it.
      const error = origin.source === "alert" ? null : classify(knowledge, text, origin.source === "output");
      return { ...origin, text, error, citation };
    });
  });
}

const SHORTEST_KEY = 24;

/** The end of an error, where its cause is, without what differs between two reports of it. */
export function errorKey(text: string): string {
  const segments = text
    .replace(/^.{0,80}?\.go:\d+\]|\b[\w.-]*\d[\w.:-]*\w|\d|["'\\`\])}]/g, "")
    .toLowerCase()
    .split(/: +/)
    .map((segment) => segment.replace(/[\s.,]+/g, " ").trim())
    .filter((segment) => segment !== "");
  let key = "";
  for (let taken = 0; segments.length > 0 && (taken < 2 || key.length < SHORTEST_KEY); taken++)
    key = `${segments.pop()}: ${key}`;
  return key;
}
