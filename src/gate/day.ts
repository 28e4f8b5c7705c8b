/** The calendar day of `2025-01-31` or of a time that starts so. Null for anything else, February 30th included. */
export function parseDay(text: string): string | null {
  const day = /^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?$/.exec(text)?.[1];
  return day !== undefined && new Date(day).toJSON()?.startsWith(day) ? day : null;
}
