import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { redactLines } from "../../src/redact/secrets.ts";

/** Secrets stand between « and ». Every window must give the same lines as the whole. */
function check(marked, kind) {
  const lines = marked.replace(/[«»]/g, "").split("\n");
  const expected = marked.replace(/«[^»]*»/g, "[REDACTED]").split("\n");
  expect(redactLines(lines, 0, lines.length, kind)).toEqual(expected);
  expect(lines.flatMap((_, index) => redactLines(lines, index, index + 1, kind))).toEqual(expected);
}

const body = Array.from({ length: 40 }, (_, index) => createHash("sha384").update(`${index}`).digest("base64"));
const hidden = body.map((line) => `«${line}»`);

describe("redactLines", () => {
  it("follows a YAML source", () =>
    check(
      `spec:
  containers:
  - args:
    - --password
    - «hunter»
    - --token=«abc»
    - --verbose
    env:
    - name: DB_PASSWORD
      value: «folded over»
        «two lines»
    - value: «hunter»
      name: API_TOKEN
    - name: MODE
      value: fast
    - name: SIGNING_KEY
      value: |
        «one»

        «two: three»
  script: |
    login --password «hunter»
    env:
    - name: PASSWORD
      value: «hunter»
  note: 'it ran with --password
    «hunter» and failed'
  broken: "token=«abc»\\
    «def» and more"
status:
  message: 'unable to retrieve auth token: invalid
    username/password: unauthorized'`,
      "Pod",
    ));

  it("masks a Secret's data but not its certificate", () =>
    check("data:\n  config: «eA==»\n  tls.crt: eQ==\nkind: Secret\nmetadata:\n  name: db", "Secret"));

  it("knows a Secret beside the cited object", () =>
    check("items:\n- data:\n    a: «eA==»\n  kind: Secret\n- data:\n    a: b\n  kind: ConfigMap", "ConfigMap"));

  it("follows indented JSON", () =>
    check(
      `{
  "env": [
    {
      "name": "DB_PASSWORD",
      "value": "«hunter»"
    },
    {
      "name": "MODE",
      "value": "fast"
    }
  ],
  "args": [
    "--token",
    "«abc»",
    "--verbose"
  ]
}`,
      "Pod",
    ));

  it("reads JSON on one line, whole or cut off", () => {
    check('{"kind":"Secret","data":{"a":"«eA==»"},"type":"Opaque"}', "Secret");
    check('{"kind":"Secret","data":«{"a":"eA=»', "Secret");
  });

  it("masks a key in a log, with or without its markers", () => {
    const log = (lines) => lines.map((line) => `2030-01-02T03:04:05Z ${line}`).join("\n");
    check(log([...hidden, "«QUJD»", "listening on port 8443"]));
    check(log(["-----BEGIN PRIVATE KEY-----", ...hidden, "«QUJD»", "-----END PRIVATE KEY-----", "done"]));
  });

  it("masks an object that a log prints line by line", () =>
    check(
      ["env:", "- name: DB_PASSWORD", "  value: «hunter»", "done"]
        .map((line) => `2030-01-02T03:04:05Z ${line}`)
        .join("\n"),
    ));

  it("keeps a certificate", () => {
    const pem = ["-----BEGIN CERTIFICATE-----", ...body, "QUJD", "-----END CERTIFICATE-----"];
    check(`data:\n  ca: |\n    ${pem.join("\n    ")}`, "ConfigMap");
    check(pem.join("\n"));
  });

  it("keeps to the lines that there are", () => {
    expect(redactLines(["a", "b"], -2, 9)).toEqual(["a", "b"]);
    expect(redactLines(["a"], 5, 9, "Pod")).toEqual([]);
  });
});
