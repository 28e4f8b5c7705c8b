import { describe, expect, it } from "vitest";
import { gist } from "../../src/kubernetes/error-gist.ts";

describe("the gist of an error", () => {
  it("keeps a sentence that opens with a quoted name", () => {
    expect(gist('"step-build" exited with code 125')).toBe('"step-build" exited with code 125');
  });

  it.each([
    ["E0102 03:04:05.678901       1 sync.go:9] no such bucket", "no such bucket"],
    ["2025-06-15T11:00:00.123Z 2025/06/15 11:00:00 no such bucket", "no such bucket"],
    ['E0102 03:04:05.678901 1 a.go:9] "Sync failed" key="a/b" err="get: i/o timeout"', "Sync failed: get: i/o timeout"],
    ['E0102 03:04:05.678901 1 a.go:9] "Unhandled Error" err="no such bucket" logger="x"', "no such bucket"],
    ['{"level":"error","msg":"Sync failed.","error":"no such bucket","id":7}', "Sync failed: no such bucket"],
    ['time="2025-06-15T11:00:00Z" level=error msg="Sync failed" error="no such bucket"', "Sync failed: no such bucket"],
    ["(combined from similar events): pull: rpc error: code = Unknown desc = denied", "pull: denied"],
    [`sandbox ${"0123abcd".repeat(8)} of 0123abcd-1111-2222-3333-444455556666`, "sandbox 0123abcd… of 0123abcd…"],
    ['Get \\"https://api:6443/pods?limit=500&watch=1\\": EOF', 'Get "https://api:6443/pods": EOF'],
    ["  one\\ntwo\n\tthree ", "one two three"],
    ["", ""],
  ])("of %j", (text, expected) => {
    expect(gist(text)).toBe(expected);
  });

  it("keeps the start of a long chain, and its end, where the cause is", () => {
    const short = gist(`sync failed: ${"could not go on: ".repeat(100)}no space left on device`);
    expect(short).toMatch(/^sync failed: .*….*no space left on device$/);
    expect(short.length).toBeLessThanOrEqual(340);
  });
});
