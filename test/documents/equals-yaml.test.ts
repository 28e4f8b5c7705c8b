import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { parse, parseAllDocuments, stringify } from "yaml";
import { readInput, resolveInputs } from "../../src/archive/read-input.ts";
import { readBlock } from "../../src/collect/documents/block-reader.ts";
import { readObjects } from "../../src/collect/documents/read-objects.ts";
import { corpus, hasCorpus } from "../corpus.ts";

const OPTIONS = { schema: "core", uniqueKeys: false, logLevel: "error" };
const readFast = (bytes) => readBlock(bytes, { start: 0, end: bytes.length }, false);

// The reader keeps as text the numbers that JSON cannot hold, and the library rounds them.
function same(ours, theirs) {
  if (typeof theirs === "number" && typeof ours === "string" && !Number.isSafeInteger(theirs)) {
    return !Number.isFinite(theirs) || Number(ours) === theirs;
  }
  if (!ours || !theirs || typeof ours !== "object" || typeof theirs !== "object") return Object.is(ours, theirs);
  if (Array.isArray(ours) !== Array.isArray(theirs)) return false;
  const keys = Object.keys(ours);
  return isDeepStrictEqual(keys, Object.keys(theirs)) && keys.every((key) => same(ours[key], theirs[key]));
}

/** Returns whether the reader took the text. */
function check(text) {
  const bytes = Buffer.from(text);
  const ours = readFast(bytes);
  if (ours === undefined) return false;
  const theirs = parse(bytes.toString(), OPTIONS);
  if (!same(ours, theirs)) expect(ours).toEqual(theirs);
  return true;
}

const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));

describe("the block reader equals the library", () => {
  it("on written documents", () => {
    const text = textOf([..."   \n\n'\"\\:#-?|é😀\t01.e", "word", "longer words", "null", "True", "0x1F"], 14);
    const key = fc.oneof({ weight: 9, arbitrary: fc.constantFrom("a", "b/c", "1", "f:x") }, text);
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(text, text, text, fc.integer(), fc.boolean(), fc.constant(null)),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(key, tie("value"), { maxKeys: 3 }),
      ),
    }));
    const style = fc.record({
      indent: fc.constantFrom(2, 4),
      indentSeq: fc.boolean(),
      singleQuote: fc.boolean(),
      lineWidth: fc.constantFrom(0, 20),
    });
    let taken = 0;
    fc.assert(
      fc.property(value, style, (data, options) => {
        if (check(stringify({ data }, { ...options, minContentWidth: 5, blockQuote: "literal" }))) taken++;
      }),
      { seed: 1, numRuns: 5000 },
    );
    expect(taken).toBeGreaterThan(3500);
  });

  it("on any run of YAML's own pieces, valid or not", () => {
    const lead = fc.constantFrom("", "", "", " ", "  ", "  ", "    ", "- ", "  - ", "- - ");
    const key = fc.constantFrom("", "", "a: ", "b: ", "c:", "'q': ", "1.0: ");
    const pieces = [
      ..."xxx '\"\\:#-?|\t\r,~",
      "|-",
      "|+",
      "|2",
      "{}",
      "[]",
      "'y'",
      '"z"',
      "1e3",
      "\\n",
      "\ufeff",
      "---",
    ];
    const lines = fc.array(fc.tuple(lead, key, textOf(pieces, 2)), { maxLength: 4 });
    let taken = 0;
    fc.assert(
      fc.property(fc.constantFrom("k:", "k: |", "k: |+", "k: x", 'k: "x', "- k: 'x"), lines, (first, rest) => {
        if (check([first, ...rest.map((parts) => parts.join(""))].join("\n"))) taken++;
      }),
      { seed: 1, numRuns: 40000 },
    );
    expect(taken).toBeGreaterThan(4000);
  });
});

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
