// Detectors say where secrets are and change nothing, so that one search serves a message and the lines of an excerpt.

export const MARK = "[REDACTED]";

/** From `start` up to, but not including, `end`. */
export type Span = readonly [start: number, end: number];

/** In order, with those that overlap or touch joined. */
function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: [number, number][] = [];
  for (const [start, end] of spans.toSorted((left, right) => left[0] - right[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else if (end > start) merged.push([start, end]);
  }
  return merged;
}

export function maskSpans(text: string, spans: readonly Span[]): string {
  let masked = "";
  let position = 0;
  for (const [start, end] of mergeSpans(spans)) {
    masked += text.slice(position, start) + MARK;
    position = end;
  }
  return masked + text.slice(position);
}

/** What a sticky pattern matches at a position, or the empty text. */
export function matchAt(pattern: RegExp, text: string, position: number): string {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0] ?? "";
}

/**
 * The spans that `judge` makes of the matches of a global pattern. The search resumes after each span, which keeps it
 * linear when a span reaches far beyond its match.
 */
export function scan(text: string, pattern: RegExp, judge: (match: RegExpExecArray) => Span | null): Span[] {
  const spans: Span[] = [];
  for (let position = 0; position < text.length; ) {
    // Set each time, since judging a decoded text can use the same pattern.
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (!match) break;
    const span = judge(match);
    if (span) spans.push(span);
    position = Math.max(endOf(match), span?.[1] ?? 0, match.index + 1);
  }
  return spans;
}

export function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}
