import type { EvidenceView } from "../../view/evidence.ts";
import { clip } from "../../view/words.ts";

export interface Excerpt {
  lines: { number: number; telling: boolean; content: string }[];
  /** Whether the evidence's own text must be shown too, because the marked lines do not say all of it. */
  quoted: boolean;
}

const MAX_LINES = 24;

export function excerptOf({ source, text }: EvidenceView, longest: number): Excerpt {
  const { line, endLine, excerpt, absent, path } = source;
  const raw = (excerpt?.lines ?? []).slice(0, MAX_LINES);
  const indent = Math.min(...raw.map((content) => content.search(/\S/)).filter((column) => column >= 0));
  const lines = raw.map((content, index) => {
    const number = (excerpt?.firstLine ?? 1) + index;
    const telling = !absent && line !== null && number >= line && number <= (endLine ?? line);
    return { number, telling, content: clip(content.slice(indent), longest) };
  });
  const marked = lines.flatMap(({ telling, content }) => (telling ? content : [])).join("");
  // A list or an object is quoted as one line of JSON, which is harder to read than its own lines.
  const structured = path !== undefined && /^(\{"|\[["{])/.test(text);
  return { lines, quoted: marked === "" || !(structured || unfolded(marked).includes(unfolded(text))) };
}

/** Without what folding and quoting add to a value. */
function unfolded(text: string): string {
  return text.replace(/\\n|[\s\\'"…]/g, "");
}
