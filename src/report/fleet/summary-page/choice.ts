// What the reader has chosen to see. It lives in the address alone, so links, reload and Back all agree with the rows.

export const FILTERS = ["verdict", "cause", "version", "platform"] as const;

/** `sort` is the key of a column, after a minus sign for the other way round. */
export type Choice = Partial<Record<(typeof FILTERS)[number] | "search" | "sort" | "page", string>>;

/** Stands among the causes. No rule id has a space in it. */
export const NO_KNOWN_CAUSE = "no known cause";

export function hashOf(choice: Choice): string {
  return `#${new URLSearchParams(Object.entries(choice).filter(([, value]) => value))}`;
}

export function choiceIn(hash: string): Choice {
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}
