// The answer for a program or an assistant with little room: the verdict, the cluster and the root findings.
import { groupBy } from "../base/order.ts";
import type { Brief, BriefEvidence, BriefFinding } from "../result/brief.ts";
import type { Evidence, Result } from "../result/result.ts";
import { reasonsForDoubt, verdictOf } from "../result/verdict.ts";
import { renderJson } from "./json.ts";
import { byNeed, inReadingOrder } from "./view/choose.ts";
import { mostTelling } from "./view/evidence.ts";
import { UNLIMITED } from "./view/limits.ts";
import { adviceFor, nextSteps } from "./view/next-steps.ts";
import { type Branch, findingTrees, flattened } from "./view/tree.ts";
import { remarksOf } from "./view/uncounted.ts";
import { clip } from "./view/words.ts";

const MAX_BYTES = 8000;
const MAX_NAME = 100;
const MAX_PATH = 600;

/** How much one finding may say. */
interface Room {
  text: number;
  evidence: number;
  items: number;
}

const ROOMY: Room = { text: 700, evidence: 3, items: 3 };
const MODEST: Room = { text: 300, evidence: 1, items: 2 };
const TIGHT: Room = { text: 160, evidence: 1, items: 1 };
const BARE: Room = { text: 80, evidence: 0, items: 0 };

function briefEvidence(all: readonly Evidence[], most: number, room: Room): BriefEvidence[] {
  return mostTelling(all, most).map(({ file, line, text }) => ({
    file: clip(file, MAX_PATH),
    line,
    text: clip(text, Math.ceil(room.text / 2)),
  }));
}

function briefFinding(root: Branch, result: Result, room: Room): BriefFinding {
  const { finding } = root;
  const { id, rule, severity, status, tooNew, unexplained } = finding;
  const symptoms = groupBy(flattened(root).slice(1), (branch) => branch.finding.rule);
  return {
    id,
    rule,
    severity,
    status,
    title: clip(finding.title, room.text),
    message: clip(finding.message, room.text),
    advice: clip(adviceFor(finding, result), room.text),
    since: finding.onset?.time ?? finding.firstSeen,
    tooNew,
    unexplained,
    subjects: finding.subjects.slice(0, room.items),
    evidence: briefEvidence(finding.evidence, room.evidence, room),
    leads: finding.leads?.slice(0, room.items).map(({ kind, text, evidence }) => ({
      kind,
      text: clip(text, room.text),
      evidence: briefEvidence(evidence, 1, TIGHT),
    })),
    symptoms: Object.fromEntries([...symptoms].slice(0, 4 * room.items).map(([name, all]) => [name, all.length])),
    next: room === ROOMY ? nextSteps(finding, result) : undefined,
  };
}

function withShortText<Data>(data: Data, longest: number): Data {
  return JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "string" ? clip(value, longest) : value));
}

export function briefOf(result: Result): Brief {
  const failing = new Set(result.gate?.failing);
  const trees = inReadingOrder(findingTrees(result.findings), failing);
  const treeOf = new Map(trees.map((tree) => [tree.finding, tree]));
  const roots = byNeed(trees.flatMap(flattened), failing).flatMap((finding) => treeOf.get(finding) ?? []);
  const head = withShortText(
    {
      schemaVersion: result.schemaVersion,
      verdict: verdictOf(result),
      complete: result.complete,
      doubts: reasonsForDoubt(result),
      remarks: remarksOf(result, { ...UNLIMITED, items: 2 }),
      cluster: result.cluster,
      gate: result.gate && { verdict: result.gate.verdict, reason: result.gate.reason },
    },
    2 * MAX_NAME,
  );
  const unknownRules = result.rules.filter(({ outcome }) => outcome === "unknown").length;
  const briefWith = (findings: BriefFinding[]): Brief => ({
    ...head,
    findings,
    totals: { findings: result.findings.length, roots: roots.length, unknownRules },
  });
  const fits = (findings: BriefFinding[]): boolean =>
    Buffer.byteLength(renderBriefOf(briefWith(findings))) <= MAX_BYTES;

  // The first root gets all the room that it can use. Then as many as fit get a little, and what is left is shared out.
  const shown: BriefFinding[] = [];
  const place = (root: Branch, index: number, rooms: Room[]): boolean =>
    rooms.some((room) => {
      const finding = briefFinding(root, result, room);
      if (!fits(shown.toSpliced(index, 1, finding))) return false;
      shown[index] = finding;
      return true;
    });
  roots.every((root, index) => place(root, index, index === 0 ? [ROOMY, MODEST, TIGHT, BARE] : [TIGHT]));
  for (const room of [MODEST, ROOMY]) {
    for (const [index, root] of roots.slice(0, shown.length).entries()) if (index > 0) place(root, index, [room]);
  }
  return briefWith(shown);
}

function renderBriefOf(brief: Brief): string {
  return renderJson(brief, 0);
}

export function renderBrief(result: Result): string {
  return renderBriefOf(briefOf(result));
}
