/** Gives each value a number, from 1 in order of first appearance, and the same one ever after. */
export function numbering(): (value: string) => number {
  const numbers = new Map<string, number>();
  return (value) => {
    const number = numbers.get(value) ?? numbers.size + 1;
    numbers.set(value, number);
    return number;
  };
}

/** A pattern for any of these texts, the longest first; with none, it matches nothing. */
export function anyOf(texts: Iterable<string>): string {
  const escaped = [...texts]
    .sort((left, right) => right.length - left.length)
    .map((text) => text.replace(/[^\w-]/g, "\\$&"));
  return escaped.length > 0 ? `(?:${escaped.join("|")})` : "(?!)";
}

/** An escape ends in a letter or digit, yet what follows it starts a word: `%2F10.0.0.1`, `\n10.0.0.1`. */
export const ESCAPE: string = String.raw`%[\dA-Fa-f]{2}|\\[nrt]|\\u00[\da-f]{2}`;
