// The words of an error that another cluster would write too: no names, numbers, addresses, paths or secrets.
//   sync.go:88] pod web-6b8d7: failed to renew the lease: dial tcp 10.0.0.5:443: connection refused
//   →  "failed to renew the lease", "connection refused"
import { gist } from "../kubernetes/error-gist.ts";

const MOST_WORDS = 10;
const MOST_LINES = 200;
const SHORTEST = 8;
const LONGEST_SAMPLE = 300;
const AROUND_PHRASE = 60;

/** Short quoted text is a name, and brackets hold lists of names or a mark such as [REDACTED]. */
const QUOTED_NAME = /(?<![A-Za-z])\\*["'`][^\s"'`]{1,100}["'`]|\[[^:,[\]]{1,200}\]/g;
const CUT_WORDS = /\S{0,100} ?… ?\S{0,100}/g;
const BREAK = /[:;,.!?](?=\s|$)|["`()[\]{}<>|*…\n]|\\+n?|\s{2,}/;
const PLAIN_WORD = /^(?:[A-Za-z]+(?:'[a-z]+)?|i\/o|I\/O|x509|(?:read|non|self|re|pre)-[a-z]+)$/;
const LOOSE_END = /^(?:a|an|the|to|of|for|in|on|at|by|from|with|and|or|is|as|since|after)$/i;

function runsOfWords(text: string, names: ReadonlySet<string>): string[][] {
  const runs: string[][] = [];
  for (const part of text.replace(CUT_WORDS, "|").replace(QUOTED_NAME, "|").split(BREAK)) {
    runs.push([]);
    for (const word of part.split(" ")) {
      if (PLAIN_WORD.test(word) && !names.has(word)) runs.at(-1)?.push(word);
      else runs.push([]);
    }
  }
  return runs;
}

function phraseOf(run: string[]): string {
  const words = run.slice(0, MOST_WORDS);
  return words.slice(0, words.findLastIndex((word) => !LOOSE_END.test(word)) + 1).join(" ");
}

/** The longest run of plain words, and the last, where a chain of errors has its cause. `names` are never part of one. */
export function phrasesOf(text: string, names: (string | null)[] = []): string[] {
  const phrases = runsOfWords(gist(text), new Set(names.filter((name) => name !== null)))
    .map(phraseOf)
    .filter((phrase) => phrase.includes(" ") && phrase.length >= SHORTEST && text.includes(phrase));
  const last = phrases.at(-1);
  const longest = phrases.filter((phrase) => !last?.includes(phrase)).sort((a, b) => b.length - a.length)[0];
  return [longest, last].filter((phrase) => phrase !== undefined);
}

/** Of a text with many lines, such as the end of a log, the line that a finding quotes. Else the whole text. */
export function lineQuotedIn(message: string, text: string): string {
  const lines = text.split("\n").slice(-MOST_LINES);
  const shared = lines.map(
    (line) =>
      phrasesOf(line)
        .filter((phrase) => message.includes(phrase))
        .join("").length,
  );
  const most = Math.max(...shared);
  return most > 0 ? (lines[shared.lastIndexOf(most)] ?? text) : text;
}

/** The text for a test: all of a short one, and of a long one what lies around the phrases. */
export function sampleOf(text: string, phrases: string[]): string {
  // A test reads `${…}` as a time or a counter.
  const line = text.replace(/\s*[\n\r]\s*/g, " ").replaceAll("${", "$ {");
  if (line.length <= LONGEST_SAMPLE) return line.trim();
  const pieces: [from: number, to: number][] = [];
  for (const phrase of phrases.toSorted((a, b) => line.indexOf(a) - line.indexOf(b))) {
    const at = line.indexOf(phrase);
    const [from, to] = [Math.max(0, at - AROUND_PHRASE), at + phrase.length + AROUND_PHRASE];
    const before = pieces.at(-1);
    if (before && from <= before[1]) before[1] = Math.max(before[1], to);
    else pieces.push([from, to]);
  }
  return pieces.map(([from, to]) => line.slice(from, to).trim()).join(" … ");
}

/** The same text with another ending, which the rule must let pass. */
export function nearMissOf(sample: string, phrases: string[]): string {
  const escaped = (phrases.at(-1) ?? "").replace(/[^\w\s]/g, "\\$&");
  return sample.replace(new RegExp(escaped, "gi"), "some other problem");
}
