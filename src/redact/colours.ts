// Loggers colour a key and its value apart, so the search runs on the text without the colour codes.
import type { Span } from "./spans.ts";

// As sent, as JSON, Go, a shell or syslog escape it, or with the escape character lost.
const COLOUR =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character is what is looked for
  /(?:\x1b|\\{1,8}(?:u001[bB]|x1[bB]|0?33|e)|#033|\^\[)\[[\d;]{0,30}[mK]|\[\d{1,2}(?:;\d{1,3}){0,6}m(?![\]s])/g;

/** What `find` finds in the text as a terminal shows it. */
export function findUnderColours(text: string, find: (plain: string) => Span[]): Span[] {
  const codes = text.includes("[") ? [...text.matchAll(COLOUR)] : [];
  if (codes.length === 0) return find(text);
  const plain = text.replace(COLOUR, "");
  const places = new Uint32Array(plain.length);
  let [from, filled] = [0, 0];
  for (const { index, 0: code } of [...codes, { index: text.length, 0: "" }]) {
    while (from < index) places[filled++] = from++;
    from += code.length;
  }
  return find(plain)
    .filter(([start, end]) => end > start)
    .map(([start, end]) => [places[start] ?? 0, (places[end - 1] ?? text.length - 1) + 1]);
}
