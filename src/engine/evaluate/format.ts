// Values as text, for the placeholders of a string. What comes out is redacted.
import { formatDuration, formatTime } from "../../base/time.ts";
import { redact, redactJson } from "../../redact/secrets.ts";
import type { Session } from "./session.ts";
import { Duration, Estimate, List, Place, Regex, Time, Unknown, type Value, Version, WrittenRow } from "./values.ts";

/** Stands for a placeholder without a value. Rule tests reject a message that holds it. */
export const NOTHING = "(unknown)";

const LISTED_ITEMS = 5;
const LATEST_DATE = 8.64e15;

function formatNumber(value: number): string {
  return String(
    Number.isInteger(value) ? value : Number(Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(1)),
  );
}

/** As a person would list them: "a, b and c", or "a, b, c, d, e and 25 more". */
function formatList(session: Session, list: List): string {
  const texts = new Set<string>();
  const add = ({ items, proofs }: List): void => {
    session.spend(items.length);
    items.forEach((item, index) => {
      session.read(proofs[index]);
      if (item instanceof List) add(item);
      else if (item !== null) texts.add(format(session, item));
    });
  };
  add(list);
  const shown = [...texts];
  const last = shown.length > LISTED_ITEMS + 1 ? `${shown.splice(LISTED_ITEMS).length} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : (last ?? NOTHING);
}

function unchecked(session: Session, value: Value): string {
  if (value === null) return NOTHING;
  if (value instanceof Unknown)
    return typeof value.apparent === "boolean" ? NOTHING : unchecked(session, value.apparent);
  if (typeof value === "string") return redact(value);
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "boolean") return String(value);
  if (value instanceof Time) return Math.abs(value.at) < LATEST_DATE ? formatTime(value.at) : NOTHING;
  if (value instanceof Duration) return formatDuration(value.length);
  if (value instanceof Version) return value.text;
  if (value instanceof Regex) return value.source;
  if (value instanceof Estimate) return unchecked(session, value.seen);
  if (value instanceof List) return formatList(session, value);
  if (value instanceof Place) {
    const { owner, parent, data, path } = value;
    return owner && !parent ? redact(owner.name) : JSON.stringify(redactJson(data, owner?.kind ?? "", path));
  }
  const main = ["name", "text", "message", "subject"].find((field) => value.fields.includes(field));
  if (main && !(value instanceof WrittenRow)) return format(session, value.get(main, session.read));
  return value.fields.map((field) => `${field}: ${format(session, value.get(field, session.read))}`).join(", ");
}

export function format(session: Session, value: Value): string {
  const text = unchecked(session, value);
  session.spendOnText(text, 8);
  return text;
}

export { cut, cutMiddle } from "../../base/cut.ts";
