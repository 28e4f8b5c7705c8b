// Secrets planted wherever a report quotes from must show in no output of any command.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { workspace } from "../cli/workspace.ts";
import { demoFiles } from "./demo.ts";

// Each secret holds the canary, so one search finds any of them.
const CANARY = "Zq7Xw9Kv";
const base64 = (text) => Buffer.from(text).toString("base64");
const pullSecret = JSON.stringify({ auths: { "quay.io": { auth: base64(`robot:${CANARY}pull`) } } });
const keyBody = `MIIEow${CANARY}`.padEnd(64, "Ab3d");
const privateKey = ["-----BEGIN RSA PRIVATE KEY-----", keyBody, keyBody, keyBody, "-----END RSA PRIVATE KEY-----"];
const SECRETS = [
  pullSecret,
  base64(pullSecret),
  encodeURIComponent(pullSecret),
  JSON.stringify(pullSecret),
  `data:text/plain;base64,${base64(`...${CANARY}...`)}`,
  `Authorization: Bearer ${CANARY}0123456789abcdef`,
  `eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJzeXN0ZW0ifQ.${CANARY}signature0123456789`,
  `sha256~${CANARY.padEnd(43, "a1")}`,
  privateKey.join("\\n"),
  `aws_secret_access_key = ${CANARY.padEnd(40, "b2")}`,
  `{"azure_client_secret":"${CANARY}~azure"}`,
  `https://proxy-user:${CANARY}@proxy.corp.example:3128`,
  `password=${CANARY}`,
  `--token ${CANARY}flag`,
];
const TRACES = [CANARY, ...[`robot:${CANARY}pull`, `...${CANARY}...`].map(base64), base64(pullSecret).slice(40, 70)];

const at = "2022-08-16T11:30:00Z";
const fields = Object.fromEntries(SECRETS.map((secret, index) => [`note-${index}`, `planted ${secret}`]));
const env = [
  { name: "DB_PASSWORD", value: CANARY },
  { name: "HTTPS_PROXY", value: `http://user:${CANARY}@proxy:3128` },
  { name: "AWS_SECRET_ACCESS_KEY", value: CANARY },
];
const container = { name: "app", env, args: ["--password", CANARY, `--api-key=${CANARY}`] };
const lastApplied = JSON.stringify({ spec: { containers: [container] } });
const crashing = (message, index) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: {
    annotations: {
      ...fields,
      key: privateKey.join("\n"),
      "kubectl.kubernetes.io/last-applied-configuration": lastApplied,
    },
    creationTimestamp: at,
    name: `app${index}`,
    namespace: "shop",
  },
  spec: { containers: [container], nodeName: "demo-abc12-master-x7k2p-0" },
  status: {
    containerStatuses: [
      {
        lastState: { terminated: { exitCode: 1, finishedAt: "2022-08-16T11:59:00Z", message, reason: "Error" } },
        name: "app",
        restartCount: 9,
        state: { waiting: { message, reason: "CrashLoopBackOff" } },
      },
    ],
    phase: "Running",
  },
});
const warning = (message, index) => ({
  apiVersion: "v1",
  kind: "Event",
  metadata: { name: `event${index}`, namespace: "shop" },
  involvedObject: { kind: "Pod", name: `app${index}`, namespace: "shop" },
  count: 50,
  lastTimestamp: at,
  message,
  reason: `Failed${index}`,
  type: "Warning",
});
const list = (items) => stringify({ apiVersion: "v1", items, kind: "List" }, { aliasDuplicateObjects: false });
const log = (lines) => lines.map((line) => `${at} ${line}\n`).join("");

function plantedGather() {
  const messages = Object.values(fields);
  let turn = 0;
  const files = [...demoFiles].map(([path, text]) => [
    path.split("/").slice(2).join("/"),
    text.replace(/^( +message: )[A-Z].*\n(?:\1 .*\n)*(?= +reason)/gm, (_, key) => {
      return `${key}${JSON.stringify(messages[turn++ % messages.length])}\n`;
    }),
  ]);
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "db", namespace: "shop" }, data: { a: CANARY } };
  files.push(
    ["namespaces/shop/core/pods.yaml", list(messages.map(crashing))],
    ["namespaces/shop/core/events.yaml", list(messages.map(warning))],
    ["namespaces/shop/core/secrets.yaml", list([secret])],
    ["namespaces/shop/core/services.yaml", `items:\n- password: ${CANARY}: [\n`],
    ...[...messages.map((message) => [message]), privateKey].map((lines, index) => [
      `namespaces/shop/pods/app${index}/app/app/logs/previous.log`,
      log([...lines, `panic: planted ${lines[0]}`, ...lines]),
    ]),
  );
  return Object.fromEntries(files.map(([path, text]) => [`gather/${path}`, text]));
}

const rule = (id, body) => `rule "team/${id}" { title: "Prints" advice: "None." ${body} }`;
const PACK = [
  'log planted in "shop/*/*" matches `planted (?<rest>.*)`',
  'log key_line in "shop/*/*" contains "MIIEow"',
  rule("capture", 'for line in planted report warning line: "planted {line.rest} {split(line.text, "=")}"'),
  rule("key", 'for line in key_line report warning line: "{line.text}"'),
  rule(
    "env",
    'for pod in Pod("shop") report warning pod: "{pod.spec.containers.env.value} {pod.spec.containers.args}"',
  ),
  rule("whole", 'for pod in Pod("shop") cite pod.spec report warning pod: "{pod.spec} {pod.metadata.annotations}"'),
  rule("secret", 'for one in kind("/Secret") report warning one: "{entries(one.data).value}"'),
].join("\n");

const QUERIES = [
  ['Pod("shop")'],
  ['Pod("shop").spec.containers.env'],
  ['Pod("shop").spec.containers.env.value'],
  ['Pod("shop").spec.containers.args'],
  ['Pod("shop").map(p, p.spec.containers[0].args[1])'],
  ['Pod("shop").map(p, path(p, "$..value"))'],
  ['Pod("shop").map(p, entries(p.metadata.annotations).map(e, lines(e.value)))'],
  ['Pod("shop").map(p, entries(p.metadata.annotations).map(e, parse(e.value)))'],
  ['Pod("shop").map(p, p.spec.containers.env.map(e, entries(e)))'],
  ['events("shop").map(e, split(e.message, ":"))'],
  ['Pod("shop").map(p, tail(p, "app").text)'],
  ['kind("/Secret").data.a'],
  ["--kind", "Secret", "--jsonpath", "{.items[*].data.a}"],
  ["--kind", "Pod", "--jsonpath", "{.items[*].spec.containers[*].env[*].value} {.items[*].spec.containers[*].args[*]}"],
  ["--kind", "Pod", "--jsonpath", "{.items[*].metadata}"],
  ["--logs", "shop/*/*", "--grep", "."],
];

async function expectClean(space, args, suffixes) {
  const files = suffixes.flatMap((suffix) => ["-o", `out/report.${suffix}`]);
  const { status, stdout, stderr } = await space.call(...args, ...files);
  expect(status, stderr).toBe(0);
  const written = readdirSync(space.path("out"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => [entry.name, readFileSync(`${entry.parentPath}/${entry.name}`, "utf8")]);
  for (const [name, text] of [["stdout", stdout], ["stderr", stderr], ...written]) {
    const leaks = text.split("\n").filter((line) => TRACES.some((trace) => line.includes(trace)));
    expect.soft(leaks.slice(0, 3), `${args.join(" ")}: ${name}`).toEqual([]);
  }
  expect(written.map(([, text]) => text).join(""), args.join(" ")).toContain("REDACTED");
}

describe("planted secrets", () => {
  const files = { ...plantedGather(), "team.rule": PACK };
  const rules = ["--rules", "team.rule"];

  it("are in no report, timeline, diff or summary", async () => {
    const space = workspace(files);
    const pages = ["txt", "md", "html", "json"];
    await expectClean(space, ["gather", ...rules, "--full", "--explain", "team/capture"], [...pages, "jira", "xml"]);
    const outcomes = space.json("out/report.json").rules.filter(({ id }) => id.startsWith("team/"));
    expect(outcomes.map(({ outcome }) => outcome)).toEqual(Array(5).fill("found"));
    await expectClean(space, ["timeline", "gather", ...rules, "--full"], [...pages, "jira"]);
    await expectClean(space, ["diff", "healthy.json", "gather", ...rules], pages);
    await expectClean(space, ["batch", "gather", "--out", "out/results", ...rules], pages);
  });

  it.each(QUERIES.map((args) => [args.join(" "), args]))("are not in query %s", async (_, args) => {
    await expectClean(workspace(files), ["query", "gather", ...args], ["json"]);
  });
});
