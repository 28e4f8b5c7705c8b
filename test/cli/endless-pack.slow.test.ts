import { describe, expect, it } from "vitest";
import { workspace } from "./workspace.ts";

const rule = (id, body) => `rule "${id}" {\n  title: "t"\n  advice: "a"\n  ${body}\n}\n`;
const outcomesIn = ({ stdout }) => Object.fromEntries(JSON.parse(stdout).rules.map(({ id, outcome }) => [id, outcome]));

describe("a pack that would never end", () => {
  it("fails in its slow search alone", async () => {
    const { call } = workspace({
      "app.log": `it began ${"x".repeat(4000)}\n`.repeat(200),
      "slow.rule": [
        'log slow in "a/*/*" matches `began.*(?:y?){1000}(?:z?){1000}[XYZ]{3}`',
        'log quick in "a/*/*" matches `began (?<what>x)`',
        ...["slow", "quick"].map((log) => rule(`a/${log}`, `for line in ${log} report info line: "x"`)),
      ].join("\n"),
    });
    const args = ["healthy.json", "--log", "a/b/c=app.log", "--rules", "slow.rule", "--only", "a/*"];
    expect(outcomesIn(await call(...args, "--format", "json"))).toMatchObject({
      "a/slow": "error",
      "a/quick": "found",
    });
  });

  it("gets less time for each further rule, and takes none from the others", async () => {
    const loops = Array.from({ length: 30 }, (_, depth) => `for n${depth} in Node`).join(" ");
    const endless = Array.from({ length: 12 }, (_, n) => rule(`a/r${n + 10}`, `${loops} report info n0: "x"`));
    const { call } = workspace({ "endless.rule": endless.join("") });
    const done = await call("broken.json", "--rules", "endless.rule", "--rules", "team.rule", "--format", "json");
    expect(outcomesIn(done)).toMatchObject({ "a/r21": "error", "team/node-down": "found", "node-not-ready": "found" });
    const budgets = JSON.parse(done.stdout).rules.flatMap(({ reason }) => /of (\d+) steps/.exec(reason)?.[1] ?? []);
    expect(budgets.at(-1) * 10).toBeLessThan(Number(budgets[0]));
  });
});
