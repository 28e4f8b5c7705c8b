import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { redact, redactJson, redactLines } from "../../src/redact/secrets.ts";
import { corpus, hasCorpus } from "../corpus.ts";

describe.skipIf(!hasCorpus)("the pull secret of real MachineConfigs", () => {
  const START = "cGxhY2Vob2xkZXI6UExBQ0VI";
  it.each(["gcp-4.18.tar.gz", "azure-4.8.tar.gz"])("is shown by no route in %s", { timeout: 60_000 }, (archive) => {
    const source = execFileSync("tar", ["-xzOf", corpus + archive, "--wildcards", "*/machineconfigs/00-master.yaml"], {
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
    const lines = source.split("\n");
    const line = lines.findIndex((text) => text.includes(START));
    expect(line).toBeGreaterThan(0);
    for (const shown of [
      redact(source),
      JSON.stringify(redactJson(parse(source), "MachineConfig")),
      redactLines(lines, line - 2, line + 3, "MachineConfig").join("\n"),
      redactLines(lines, line, line + 1).join("\n"),
    ]) {
      expect(shown).not.toContain(START);
    }
  });
});
