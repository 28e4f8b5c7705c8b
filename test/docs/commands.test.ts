// Follows each page as a reader would: runs its commands on the fixtures, and compares the output that it shows.
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { matchesGlob } from "../../src/base/glob.ts";
import { callIn, workspace } from "../cli/workspace.ts";
import { blocksOf, pages } from "./pages.ts";

const COMMAND = /^(?:must-analyze|npm run -s analyze --) (.*?)(?: +#.*)?$/gm;
const FINDS_A_FAULT = /--fail-on(?!.*--baseline)|upgrade-check/;
const fixtures = readdirSync("fixtures").map((name) => `fixtures/${name}`);
const usesFixtures = ({ language, text }) => language === "sh" && /^(must-analyze|npm run).*fixtures\//m.test(text);
const onOneLine = (text) => text.replace(/\s+/g, " ").trim();

const argumentsOf = (line) =>
  [...line.matchAll(/'([^']*)'|\S+/g)].flatMap(
    ([word, quoted]) => quoted ?? (word.includes("*") ? fixtures.filter((path) => matchesGlob(word, path)) : word),
  );

/** `…` stands for what the page leaves out. */
function expectShown(printed, shown) {
  let rest = onOneLine(printed);
  for (const part of shown.split("…").map(onOneLine)) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}

it.each(pages.filter((page) => blocksOf(page).some(usesFixtures)))("the commands of %s work as shown", async (page) => {
  const { root } = workspace();
  symlinkSync(resolve("fixtures"), join(root, "fixtures"));
  let folder = root;
  let printed = null;
  for (const block of blocksOf(page)) {
    const { before, language, text } = block;
    if (language === "text" && printed !== null && before.trim() === "") expectShown(printed, text);
    printed = null;

    const [, replaced] = /Replace `(\S+)` with[^`]*$/.exec(before) ?? [];
    if (replaced) writeFileSync(join(folder, replaced), text);

    const [, entered] = /^mkdir (\w+) && cd \1$/m.exec(text) ?? [];
    if (entered) {
      folder = join(folder, entered);
      mkdirSync(folder);
    }
    if (!usesFixtures(block) && !(language === "sh" && folder !== root)) continue;
    for (const [, line] of text.matchAll(COMMAND)) {
      const { status, stdout, stderr } = await callIn(folder, argumentsOf(line));
      expect(status, `${line}\n${stderr}`).toBe(FINDS_A_FAULT.test(line) ? 1 : 0);
      printed = stdout;
    }
  }
});
