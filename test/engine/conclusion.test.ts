import { describe, expect, it } from "vitest";
import { analyzeWith, UNITS, unit, unitRule } from "./modelled.ts";

const PACK = UNITS + ["root", "either", "symptom", "fallback"].map((role) => unitRule(role)).join("");
const analyzed = (...units) => analyzeWith(PACK, units);

const FULL = "write /data/index: no space left on device";

describe("a finding that nothing explains", () => {
  it("gets the error that it cites, with its meaning and its advice", async () => {
    const [finding] = (await analyzed(unit("web", ["symptom"], { message: FULL }))).findings;
    expect(finding.message).toBe(`web fails. The error is: ${FULL}. That is, a disk or volume is full.`);
    expect(finding.advice).toMatch(/^Find the volume .* Look at it\.$/);
    expect(finding.unexplained).toBeUndefined();
  });

  it("does not say an error twice", async () => {
    const pack = UNITS + unitRule("symptom").replace("fails.", "says {ready.message}.");
    const [finding] = (await analyzeWith(pack, [unit("web", ["symptom"], { message: FULL })])).findings;
    expect(finding.message).toBe(`web says ${FULL}. That is, a disk or volume is full.`);
  });

  it("gets the most specific of its errors", async () => {
    const message = `dial tcp 10.1.2.3:80: connection refused\n${FULL}\nwaiting for the index`;
    const [finding] = (await analyzed(unit("web", ["symptom"], { message }))).findings;
    expect(finding.message).toContain(`The error is: ${FULL}.`);
  });

  it.each([
    ["has no error", "2 of 3 replicas"],
    ["only says that something does not answer", "dial tcp 10.1.2.3:80: connection refused"],
  ])("is marked as unexplained, and ranks below a named cause, if it %s", async (_, message) => {
    const { findings } = await analyzed(unit("a", ["symptom"], { message }), unit("b", ["symptom"], { message: FULL }));
    expect(findings.map(({ subjects, unexplained }) => [subjects[0].name, unexplained])).toEqual([
      ["b", undefined],
      ["a", true],
    ]);
  });

  it.each([
    ["root", "web fails."],
    ["either", `web fails. The error is: ${FULL}.`],
  ])("keeps its rule's own account with the role %s", async (role, message) => {
    const [finding] = (await analyzed(unit("web", [role], { message: FULL }))).findings;
    expect([finding.message, finding.advice, finding.unexplained]).toEqual([message, "Look at it.", undefined]);
  });

  it("takes the error of a symptom on the same object, and cites it", async () => {
    const pack =
      UNITS +
      unitRule("either")
        .replace("cite ready.message", "")
        .replace(/began.*/, "") +
      unitRule("symptom");
    const { findings } = await analyzeWith(pack, [unit("web", ["either", "symptom"], { message: FULL })]);
    expect(findings.map(({ message }) => message)).toEqual([`web fails. The error is: ${FULL}.`, "web fails."]);
    expect(findings[0].evidence[0].text).toContain(FULL);
  });

  it("shows no secret of the error", async () => {
    const message = "login with password=hunter2hunter2 failed: permission denied";
    const [finding] = (await analyzed(unit("web", ["symptom"], { message }))).findings;
    expect(finding.message).toContain("password=[REDACTED] failed: permission denied");
  });
});

describe("a rule with the role fallback", () => {
  const said = ({ findings }) => findings.map(({ rule, subjects }) => `${rule} ${subjects.map(({ name }) => name)}`);

  it("reports only the objects that no other rule does, as a symptom", async () => {
    const result = await analyzed(unit("db", ["fallback", "root"]), unit("web", ["fallback"]));
    expect(said(result)).toEqual(["local/root db", "local/fallback web"]);
    expect(result.about("web").role).toBe("symptom");
  });

  it("is clear when other rules report all that it found", async () => {
    const { rules } = await analyzed(unit("db", ["fallback", "symptom"]));
    expect(rules.find(({ id }) => id === "local/fallback").outcome).toBe("clear");
  });

  it("keeps a group of which only a part is reported by others", async () => {
    const pack = UNITS + unitRule("root") + unitRule("fallback", { clauses: "group" });
    const result = await analyzeWith(pack, [unit("db", ["fallback", "root"]), unit("web", ["fallback"])]);
    expect(said(result)).toEqual(["local/root db", "local/fallback db,web"]);
  });

  it.each([
    ["that is over", unitRule("symptom", { grade: "warning past" })],
    ["that only says which service is down", unitRule("symptom", { ending: "breaks [login, subjects]" })],
  ])("does not give way to a finding %s", async (_, other) => {
    const result = await analyzeWith(UNITS + other + unitRule("fallback"), [unit("db", ["fallback", "symptom"])]);
    expect(said(result).toSorted()).toEqual(["local/fallback db", "local/symptom db"]);
  });
});
