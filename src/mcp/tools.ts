// The tools: what each takes, and how it asks the library. An answer is pieces of text, which the server cuts to pages.
import { z } from "zod";
import {
  changesText,
  descriptionText,
  eventsText,
  logsText,
  objectWriter,
  patternsText,
  printable,
  render,
  renderJson,
  tablesText,
} from "../api/explore/answer-text.ts";
import { findingNamed, inReportOrder } from "../api/findings.ts";
import type { OpenedInput } from "../api/open.ts";
import { renderAnswer } from "../api/render-answer.ts";
import type { Gap } from "../result/answers.ts";
import { TOPICS } from "../result/glance.ts";

export interface Answer {
  pieces: Iterable<string>;
  gaps?: readonly Gap[];
}

/** What the server was started with, and no question can name. */
export interface Settings {
  graphData?: string;
}

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  description: string;
  shape: Shape;
  ask(input: OpenedInput, question: z.infer<z.ZodObject<Shape>>, settings: Settings): Promise<Answer>;
}

function tool<Shape extends z.ZodRawShape>(description: string, shape: Shape, ask: Tool<Shape>["ask"]): Tool {
  return { description, shape, ask } as Tool;
}

const MAX_ARGUMENT = 2000;
const LONGEST_LINE = 2000;
const DEFAULT_TAIL = 100;
const DEFAULT_CHANGES = 50;

const needed = (about: string): z.ZodString => z.string().min(1).max(MAX_ARGUMENT).describe(about);
const text = (about: string): z.ZodOptional<z.ZodString> => z.string().max(MAX_ARGUMENT).describe(about).optional();
const flag = (about: string): z.ZodOptional<z.ZodBoolean> => z.boolean().describe(about).optional();
const whole = (about: string, most: number): z.ZodOptional<z.ZodNumber> =>
  z.number().int().min(0).max(most).describe(about).optional();

const kind = needed("As oc takes it: pods, co, deploy, machines.machine.openshift.io");
const namespace = text("The default is all namespaces");
const object = text("A glob for name, kind/name or namespace/name");
const window = {
  since: text("An RFC 3339 time, or how long before the gather, as in 30m"),
  until: text("Like since"),
};

/** Text for a reader that needs no line breaks. */
const UNWRAPPED = { width: 10_000 };

const remark = (reason: string): Gap => ({ reason, command: null, minor: true });

export const TOOLS: Record<string, Tool> = {
  diagnose: tool(
    "Start here. The verdict on the cluster, and the root causes with their evidence, advice and leads.",
    {
      finding: text("A finding's id, number or rule: show all of that one"),
      all: flag("List every finding, symptoms too"),
    },
    async (input, { finding, all }) => {
      const result = await input.diagnose();
      if (finding) return { pieces: [renderJson(findingNamed(result, finding), 1)] };
      if (!all) return { pieces: [await render(result, "brief")] };
      return {
        pieces: inReportOrder(result).map(({ id, rule, severity, status, title, subjects, causedBy }) =>
          renderJson({ id, rule, severity, status, title, subject: subjects[0], causedBy }, 0),
        ),
      };
    },
  ),
  get: tool(
    "Objects, as `oc get` shows them. Ages count from the gather. The kind api-resources lists the kinds in the input.",
    {
      kind,
      name: text("One object's name"),
      namespace,
      selector: text("Labels, such as app=etcd"),
      fieldSelector: text("Any fields, such as status.phase!=Running"),
      sortBy: text("A JSONPath, such as .metadata.creationTimestamp"),
      output: text("wide, yaml, json, name, jsonpath=<template> or custom-columns=<spec>. The default is a table"),
      showSource: flag("Add each object's file and line to a table; YAML always has them"),
    },
    async (input, { output, ...question }) => {
      if (output === undefined || output === "wide" || output === "table") {
        const tables = await input.table({ ...question, wide: output === "wide" });
        return { pieces: [tablesText(tables)], gaps: tables.gaps };
      }
      const write = objectWriter(output);
      const list = await input.get(question);
      return { pieces: list.total > 0 ? [printable(await write(list, { showSource: true }))] : [], gaps: list.gaps };
    },
  ),
  describe: tool(
    "One object: its state, findings, owners, pods, what it needs and what needs it, its changes and its events.",
    { kind, name: text("The object's name, unless kind is kind/name"), namespace, full: flag("Shorten nothing") },
    async (input, { full, ...question }) => {
      const described = await input.describe(question);
      return { pieces: [descriptionText(described, { full })], gaps: described.gaps };
    },
  ),
  events: tool(
    "Events, newest first, with repeats folded.",
    {
      namespace,
      for: text("kind/name, where the name can be a glob"),
      types: z.array(z.enum(["Normal", "Warning"])).optional(),
      grep: text("An RE2 pattern for the reason or the message"),
      ...window,
      showSource: flag("Add each event's file and line"),
    },
    async (input, { showSource, ...question }) => {
      const { groups, now, gaps } = await input.events(question);
      const style = { showSource, timestamps: true, withNamespace: !question.namespace };
      return { pieces: [eventsText({ groups: groups.toReversed(), now }, style)], gaps };
    },
  ),
  logs: tool(
    "Container logs and node journals, merged by time. Give pods, journal or around. Start with patterns, which folds " +
      "any number of lines into a page. Each line has its log and its line number.",
    {
      pods: text("A glob of namespace/pod/container, such as openshift-etcd/etcd-*/etcd"),
      namespace: text("The namespace of the pods"),
      container: text("Only this container"),
      journal: text("A unit of the nodes, such as kubelet"),
      node: text("A glob: only the journals of these nodes, and the pods on them"),
      around: text("A finding's id, number or rule: the logs of its objects around its onset"),
      previous: flag("The log of each container's previous run"),
      ...window,
      grep: text("An RE2 pattern; start it with (?i) for any case"),
      context: whole("With grep: lines before and after each match", 100),
      tail: whole(
        `Only the last lines. The default is ${DEFAULT_TAIL}, unless since, around or patterns is given`,
        1_000_000,
      ),
      patterns: flag("Fold the lines into patterns with counts and times"),
      showSource: flag("Show each line's file in place of the name of its log"),
    },
    async (input, { previous, patterns, showSource, ...rest }) => {
      const question = { ...rest, runs: previous ? ("previous" as const) : undefined };
      if (patterns) {
        const folded = await input.logPatterns(question);
        return { pieces: [patternsText(folded, { showSource })], gaps: folded.gaps };
      }
      const tail = (rest.tail ?? rest.since ?? rest.around) === undefined ? DEFAULT_TAIL : undefined;
      const lines = await input.logs({ ...question, tail: tail ?? rest.tail });
      const cut = tail ? [remark(`at most the last ${tail} lines are shown: give tail or since for more`)] : [];
      return { pieces: logsText(lines, { showSource, longest: LONGEST_LINE }), gaps: [...lines.gaps, ...cut] };
    },
  ),
  changes: tool(
    "Who changed what and when, newest first, with the difference between revisions where both were collected.",
    {
      ...window,
      object,
      namespace,
      actor: text("A glob for who made the change"),
      limit: whole(`The default is ${DEFAULT_CHANGES}`, 1000),
    },
    async (input, { limit = DEFAULT_CHANGES, ...question }) => {
      const { changes, total, gaps } = await input.changes({ ...question, limit });
      const cut =
        total > limit
          ? [remark(`these are the latest ${limit} of ${total} changes: give until or limit for more`)]
          : [];
      return { pieces: [changesText(changes.toReversed())], gaps: [...gaps, ...cut] };
    },
  ),
  timeline: tool(
    "What happened, in order: updates, operators' conditions, drains, reboots, bursts of warnings and findings.",
    { ...window, object },
    async (input, question) => ({ pieces: [await (await input.timeline(question)).render("text", UNWRAPPED)] }),
  ),
  overview: tool(
    "The cluster at a glance, or one topic in depth.",
    { topic: z.enum(TOPICS).optional() },
    async (input, question) => ({ pieces: [renderAnswer(await input.overview(question), "text", UNWRAPPED)] }),
  ),
  upgrade_check: tool(
    "What stands in the way of an update. Published risks are judged only if the server was started with --graph-data.",
    { to: needed("The release to update to, such as 4.19.1") },
    async (input, { to }, { graphData }) => ({
      pieces: [renderAnswer(await input.upgradeCheck({ to, graphData }), "text", UNWRAPPED)],
    }),
  ),
  query: tool(
    "An expression of the rule language, such as Node.filter(n, not is_ready(n)).map(n, {name: name(n)}).",
    { expression: needed("Kinds are lists, with filter, map, exists, all, find and sort_by") },
    async (input, { expression }) => {
      const { text: shown, gaps, warnings } = await input.query(expression);
      return { pieces: [printable(shown)], gaps: [...gaps, ...warnings.map(remark)] };
    },
  ),
};
