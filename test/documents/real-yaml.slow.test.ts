import { beforeAll, describe, expect, it } from "vitest";
import { parseAllDocuments } from "yaml";
import { readInput, resolveInputs } from "../../src/archive/read-input.ts";
import { readObjects } from "../../src/collect/documents/read-objects.ts";
import { corpus, hasCorpus } from "../corpus.ts";
import { OPTIONS, same } from "./yaml-library.ts";

describe.skipIf(!hasCorpus)("on the corpus", () => {
  // The library reads an environment variable for every token, and a plain object answers much faster.
  beforeAll(() => {
    const { env } = process;
    process.env = { ...env };
    return () => {
      process.env = env;
    };
  });

  async function yamlFiles(input) {
    const files = new Map();
    const [source] = await resolveInputs([corpus + input]);
    await readInput(source, {
      wants: ({ path, bare }) => bare || path.endsWith(".yaml"),
      open({ path }) {
        const chunks = [];
        return { write: (chunk) => chunks.push(chunk), end: () => files.set(path, Buffer.concat(chunks)) };
      },
    });
    return files;
  }

  const inputs = [
    "gcp-4.18.tar.gz",
    "azure-4.8.tar.gz",
    "aws-4.8.tar.xz",
    "inspect.zip",
    "support-bundle.tar.gz",
    "oc-get",
  ];
  it.each(inputs)(
    "every YAML file of %s gives the library's objects",
    async (input) => {
      const files = await yamlFiles(input);
      expect(files.size).toBeGreaterThan(0);
      for (const [path, bytes] of files) {
        const documents = parseAllDocuments(bytes.toString(), OPTIONS).map((document) => document.toJS());
        const expected = documents
          .flatMap((data) => (data?.items === undefined ? data : data.items) ?? [])
          .filter((data) => typeof data === "object");
        const { objects } = readObjects(path, bytes);
        expect(objects.length, path).toBe(expected.length);
        for (const [index, { data }] of objects.entries()) {
          const theirs = expected[index];
          delete theirs.metadata?.managedFields;
          // An item may take its type from its list.
          for (const key of ["kind", "apiVersion"]) if (!(key in theirs)) delete data[key];
          if (!same(data, theirs)) expect(data, path).toEqual(theirs);
        }
      }
    },
    300_000,
  );
});
