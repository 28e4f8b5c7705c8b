// Long text, cut to a length.

const LONE_SURROGATES = /^[\udc00-\udfff]|[\ud800-\udbff]$/g;

/** At most `limit` characters. A chain of wrapped errors has its cause at the end, so most of the end is kept. */
export function cutMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = Math.floor(limit * 0.4);
  return [text.slice(0, head), text.slice(head + 3 - limit)]
    .map((part) => part.replace(LONE_SURROGATES, ""))
    .join(" … ");
}

/** At most `limit` characters, keeping the place `focus` in view. Redact first: a cut can hide what gives a secret away. */
export function cut(text: string, limit: number, focus = 0): string {
  if (text.length <= limit) return text;
  const from = focus < limit * 0.6 ? 0 : Math.min(focus - Math.floor(limit / 3), text.length - limit);
  const piece = text.slice(from, from + limit).replace(LONE_SURROGATES, "");
  return `${from > 0 ? "…" : ""}${piece}${from + limit < text.length ? "…" : ""}`;
}
