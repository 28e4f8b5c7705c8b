// The timeline of an opened input, which is filtered first and shortened afterwards.
import { checkBounds } from "../../explore/time-window.ts";
import { masked } from "../../explore/view.ts";
import { buildOverview } from "../../overview/overview.ts";
import { redact } from "../../redact/secrets.ts";
import { occurrenceOf } from "../../report/view/timeline.ts";
import type { TimelineEntry } from "../../result/overview.ts";
import type { Reader } from "../reader.ts";
import { type Timeline, type TimelineQuestion, timeline, timelineFilter } from "../timeline.ts";

export async function wholeTimeline(reader: Reader, question: TimelineQuestion): Promise<Timeline> {
  checkBounds(question);
  const [{ result, evaluator, facts }, mask] = [await reader.analysis(), await reader.mask()];
  const filter = timelineFilter(question, result);
  const keeps = ({ namespace, name, ...entry }: TimelineEntry): boolean => {
    const names = filter.object ? masked({ namespace, name }, mask) : { namespace, name };
    return occurrenceOf({ ...entry, ...names }, null, facts.now, filter) !== null;
  };
  const overview = buildOverview(evaluator, result.findings, redact, { keeps, full: question.full });
  return timeline(await reader.publishedResult({ ...result, overview }), question);
}
