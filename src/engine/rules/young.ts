// Compares what a rule finds with grace periods and without them.
import { rankClass } from "../../result/rank.ts";
import { keyOf } from "../evaluate/compare.ts";
import { format } from "../evaluate/format.ts";
import type { Session } from "../evaluate/session.ts";
import { List } from "../evaluate/values.ts";
import type { Draft } from "./drafts.ts";

const isFault = (draft: Draft): boolean => rankClass(draft) === 0;

/** A young object that would join a lasting finding is named in that finding's message. */
export function youngDrafts(session: Session, judged: Draft[], all: Draft[]): Draft[] {
  const lasting = new Map(
    judged.filter(isFault).flatMap((draft) => draft.subjects.map((subject) => [keyOf(session, subject), draft])),
  );
  const young: Draft[] = [];
  for (const draft of all.filter(isFault)) {
    const hosts = draft.subjects.map((subject) => lasting.get(keyOf(session, subject)));
    const host = hosts.find((each) => each !== undefined);
    const newcomers = draft.subjects.filter((_, index) => !hosts[index]);
    if (!host) young.push({ ...draft, severity: "info", ifLasting: draft.severity });
    else if (newcomers.length > 0) host.message += ` Too new to judge: ${format(session, new List(newcomers))}.`;
  }
  return young;
}
