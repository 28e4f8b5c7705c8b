import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { corpus, hasCorpus } from "../corpus.ts";
import { has, read, removeFolders, shell } from "./packing.ts";

afterAll(removeFolders);

describe.skipIf(!hasCorpus || !has("tar", "xz"))("real archives", () => {
  it.each(["support-bundle.tar.gz", "aws-4.8.tar.xz"])(
    "%s has the files that tar lists",
    async (name) => {
      const listed = String(shell(`tar -tf ${name}`, { cwd: corpus })).split("\n");
      const paths = [];
      const result = await read(join(corpus, name), { wants: ({ path }) => paths.push(path) < 0 });
      expect(paths).toEqual(listed.filter((path) => /[^/]$/.test(path)).map((path) => path.replace(/^\.\//, "")));
      expect(result.cutOff).toBe(false);
    },
    60_000,
  );
});
