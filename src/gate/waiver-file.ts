import { parseSettings, type Setting } from "../base/settings-file.ts";
import { parseDay } from "./day.ts";
import type { Waiver } from "./waivers.ts";

/** Reads a list of waivers, bare or under the key `waivers`. */
export function parseWaivers(text: string, file: string): Waiver[] {
  const top = parseSettings(text, file);
  if (top.isList) return waiversFrom(top);
  if (top.entries().some(([key]) => key === "rule")) top.fail('waivers are a list: start each with "- rule:"');
  const { waivers } = top.fields(["waivers"]);
  return waivers ? waiversFrom(waivers) : [];
}

export function waiversFrom(list: Setting): Waiver[] {
  return list.items().map((item) => {
    if (!item.isMapping) item.fail('a waiver needs "rule:" and "reason:"');
    const fields = item.fields(["rule", "subject", "main-subject", "reason", "expires"]);
    const { rule, subject, "main-subject": mainSubject, reason, expires } = fields;
    if (subject && mainSubject) item.fail('give "subject" or "main-subject", not both');
    return {
      rule: rule?.text() ?? item.fail('this waiver needs a "rule"'),
      reason: reason?.text() ?? item.fail('this waiver needs a "reason": say why the finding is accepted'),
      ...(subject && { subjects: globsFrom(subject) }),
      ...(mainSubject && { mainSubjects: globsFrom(mainSubject) }),
      ...(expires && { expires: dayFrom(expires) }),
      where: item.where,
    };
  });
}

function globsFrom(subject: Setting): string[] {
  const globs = subject.items().map((item) => item.text());
  return globs.length > 0 ? globs : subject.fail(`${subject.name} has no value; leave it out to waive the whole rule`);
}

function dayFrom(expires: Setting): string {
  const text = expires.text();
  return parseDay(text) ?? expires.fail(`"expires" must be a date as year-month-day, like 2025-01-31, not "${text}"`);
}
