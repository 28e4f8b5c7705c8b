// Leads from what the objects near a fault say of themselves: failed conditions, waiting containers, error fields.
import { at, stringAt } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import { labelOf } from "../../changes/change.ts";
import { gist } from "../../kubernetes/error-gist.ts";
import { redact } from "../../redact/secrets.ts";
import { childOf } from "../evaluate/fields.ts";
import { Place } from "../evaluate/values.ts";
import {
  beganWith,
  type Candidate,
  cite,
  isLatecomer,
  POINTS_FOR_LATECOMER,
  POINTS_FOR_NEARNESS,
  quoted,
  weightAt,
} from "./candidate.ts";
import type { Inquiry } from "./inquiry.ts";
import type { LeadKnowledge } from "./knowledge.ts";

const LEAST_NEARNESS = 0.5;
/** A status holds now, and a healthy cluster has few that complain. */
const POINTS_FOR_STATUS = 2.5;
const POINTS_FOR_SAME_START = 1;
const POINTS_FOR_LATER = -1.5;
/** The cluster has worked with this complaint since its install. */
const POINTS_FOR_OLD = -5;
const MOST_LINES = 8;
const MESSAGE_FIELDS = ["errorMessage", "message"];

function pointsForStart({ onset, installed }: Inquiry, since: number | null, now: number | null): number {
  if (beganWith(onset, since)) return POINTS_FOR_SAME_START;
  if (onset && since !== null && since > onset.at)
    return POINTS_FOR_LATER + (now !== null && isLatecomer(onset.at, since, now) ? POINTS_FOR_LATECOMER : 0);
  return since !== null && since < installed && (onset?.at ?? Infinity) > installed ? POINTS_FOR_OLD : 0;
}

export function statusCandidates(known: LeadKnowledge, inquiry: Inquiry, now: number | null): Candidate[] {
  const cited = new Set(inquiry.finding.statements.map(({ text }) => text));
  return [...inquiry.near.values()].flatMap(({ object, nearness }) => {
    const parts =
      nearness >= LEAST_NEARNESS && object.origin ? known.complainingParts(new Place(object.data, object)) : [];
    return parts.flatMap((part): Candidate[] => {
      const field = MESSAGE_FIELDS.find((name) => stringAt(part.data, name));
      if (!field) return [];
      const since = parseTime(at(part.data, "lastTransitionTime"));
      const reasons = POINTS_FOR_STATUS + pointsForStart(inquiry, since, nearness < 1 ? now : null);
      // An operator sums up its parts, a line each.
      const lines = redact(stringAt(part.data, field) ?? "").split(/\n(?=[A-Z]\w+: )/);
      return lines
        .filter((line) => nearness < 1 || object.kind !== "Pod" || !cited.has(line))
        .slice(0, MOST_LINES)
        .map((line) => ({
          kind: "status",
          points: nearness * POINTS_FOR_NEARNESS + reasons * weightAt(nearness),
          source: labelOf(object),
          said: { quote: () => gist(line), nearness },
          text: () => `The ${object.kind} status says: "${quoted(gist(line))}" (${labelOf(object)}).`,
          evidence: () => [cite(childOf(part, field), since)],
        }));
    });
  });
}
