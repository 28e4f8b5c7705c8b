// `get` and `events`. Each question is checked before the input is read.
import { type EventQuestion, eventTests, listEvents } from "../../explore/events.ts";
import { focusOn } from "../../explore/objects/focus.ts";
import { type GetQuestion, getObjects, getTables, type TableQuestion } from "../../explore/objects/get.ts";
import { checkQuestion } from "../../explore/objects/select.ts";
import { checkBounds } from "../../explore/time-window.ts";
import type { EventList, ObjectList, ObjectTables } from "../../result/answers.ts";
import type { Reader } from "../reader.ts";

export async function get(reader: Reader, question: GetQuestion): Promise<ObjectList> {
  checkQuestion(question);
  return getObjects(await reader.view(focusOn(question)), question);
}

export async function table(reader: Reader, question: TableQuestion): Promise<ObjectTables> {
  checkQuestion(question);
  return getTables(await reader.view(focusOn(question)), question);
}

export async function events(reader: Reader, question: EventQuestion): Promise<EventList> {
  eventTests(question);
  checkBounds(question);
  const { namespace } = question;
  const kind = ["events", ...(question.for?.split("/").slice(0, 1) ?? [])].join();
  return listEvents(await reader.view(focusOn({ kind, namespace })), question);
}
