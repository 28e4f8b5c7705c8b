// Leads from what is out of the ordinary about the objects near a fault, though none of them complains of it: a paused
// pool, a stopped instance, a request that nobody has approved.
import { labelOf } from "../../changes/change.ts";
import { wordsOf } from "../causality/linked.ts";
import { Place, Row } from "../evaluate/values.ts";
import { type Candidate, cite, POINTS_FOR_NEARNESS, weightAt } from "./candidate.ts";
import type { Inquiry } from "./inquiry.ts";
import type { LeadKnowledge } from "./knowledge.ts";

const LEAST_NEARNESS = 0.4;
/** A healthy cluster has next to none. */
const POINTS_FOR_ODDITY = 4.5;
/** A record, such as an alert, may only be another sign of the fault. */
const POINTS_FOR_SIGN = 1;

export function oddityCandidates(known: LeadKnowledge, { near, finding }: Inquiry): Candidate[] {
  const told = `${finding.message}\n${wordsOf(finding)}`;
  const said = new Set<string>();
  return [...near.values()].flatMap(({ object, nearness }) => {
    const oddities = nearness >= LEAST_NEARNESS ? known.odditiesOf(new Place(object.data, object)) : [];
    return oddities
      .filter(({ text, word }) => !told.includes(word) && said.size < said.add(text).size)
      .map(({ text, word, isQuote, field }) => ({
        kind: "status" as const,
        points:
          nearness * POINTS_FOR_NEARNESS +
          (field instanceof Row ? POINTS_FOR_SIGN : POINTS_FOR_ODDITY) * weightAt(nearness),
        source: labelOf(object),
        ...(isQuote && { said: { quote: () => word, nearness } }),
        text: () => text,
        evidence: () => [cite(field)],
      }));
  });
}
