// Of the candidates for one finding, the best few that add something to what the report says already.
import { redact } from "../../redact/secrets.ts";
import type { Lead } from "../../result/result.ts";
import { errorKey } from "../causality/statements.ts";
import { type Candidate, weightAt } from "./candidate.ts";
import type { Inquiry } from "./inquiry.ts";
import type { LeadKnowledge } from "./knowledge.ts";
import { judgeOfWords, POINTS_FOR_WORDS } from "./wording.ts";

const MOST_LEADS = 5;
const MOST_OF_A_KIND = 3;
const MOST_OF_A_SOURCE = 2;
/** A lead needs a place near the fault and one good reason more, or several reasons. */
const LEAST_POINTS = 5;
/** Where the finding has no error at all, a weak lead is better than none. A weak change is only chance. */
const LEAST_FOR_ONLY_LEAD = 3.5;
const LEAST_BESIDE_BETTER = 5.5;
/** A lead this far behind the best one only distracts from it. Changes and differences are rarer, and may be further. */
const LARGEST_GAP = { log: 2.5, event: 2.5, status: 2.5, change: 5, difference: 6 };
/** Only this many are read closely. */
const SHORTLIST = 40;
/** A finding that has an error of its own gains less from another one. */
const BAR_FOR_SECOND_ERROR = 1.5;

const bestFirst = (a: Candidate, b: Candidate): number => b.points - a.points;

export function chooseLeads(known: LeadKnowledge, inquiry: Inquiry, candidates: Candidate[]): Lead[] {
  const judge = judgeOfWords(known, inquiry);
  const { hasError } = inquiry;
  const forKnownError = hasError ? BAR_FOR_SECOND_ERROR : 0;
  const leastForFirst = hasError ? LEAST_POINTS : LEAST_FOR_ONLY_LEAD;
  const endings = new Set<string>();
  const hopeful = candidates.filter(({ points }) => points >= leastForFirst - POINTS_FOR_WORDS.namesCause);
  const judged = hopeful.sort(bestFirst).flatMap((candidate) => {
    const { said, kind, points } = candidate;
    if (!said) return candidate;
    const quote = endings.size < SHORTLIST ? said.quote() : null;
    if (quote === null || endings.size === endings.add(errorKey(quote)).size) return [];
    const forWords = judge(quote, kind === "log");
    return forWords === null
      ? []
      : { ...candidate, points: points + forWords * weightAt(said.nearness) - forKnownError };
  });

  const chosen: Candidate[] = [];
  for (const candidate of judged.sort(bestFirst)) {
    const leastAlone = candidate.kind === "change" ? LEAST_POINTS : leastForFirst;
    const least = chosen[0]
      ? Math.max(LEAST_BESIDE_BETTER, chosen[0].points - LARGEST_GAP[candidate.kind])
      : leastAlone;
    const alike = (key: "kind" | "source"): number => chosen.filter((other) => other[key] === candidate[key]).length;
    const hasRoom = chosen.length < MOST_LEADS && alike("kind") < MOST_OF_A_KIND && alike("source") < MOST_OF_A_SOURCE;
    if (hasRoom && candidate.points >= least) chosen.push(candidate);
  }
  return chosen.map(({ kind, text, evidence }) => ({ kind, text: redact(text()), evidence: evidence() }));
}
