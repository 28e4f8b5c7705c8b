import { distance } from "fastest-levenshtein";

/** The edit distance, where two neighbours that changed places are one slip. */
function slipsBetween(left: string, right: string): number {
  const apart = distance(left, right);
  if (apart !== 2) return apart;
  const at = left.split("").findIndex((character, index) => character !== right[index]);
  return `${left.slice(0, at)}${left[at + 1]}${left[at]}${left.slice(at + 2)}` === right ? 1 : apart;
}

export function isOneSlipApart(left: string, right: string): boolean {
  return slipsBetween(left, right) === 1;
}

/** The candidate that a mistyped word most likely meant, if any is close. */
export function closest(word: string, candidates: Iterable<string>): string | null {
  let best: string | null = null;
  let bestDistance = Math.max(1, Math.ceil(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const apart = slipsBetween(word.toLowerCase(), candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing: to end a message with. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const best = closest(word, candidates);
  return best === null ? "" : ` Did you mean "${best}"?`;
}
