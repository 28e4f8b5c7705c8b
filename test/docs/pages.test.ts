import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { CLI } from "../cli/workspace.ts";

const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CONTRIBUTING.md", ...docs.map((name) => `docs/${name}`)];
const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

function anchorsOf(page) {
  const headings = proseOf(page).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

it.each(pages)("every link of %s leads somewhere", (page) => {
  const links = proseOf(page).match(/(?<=\]\()(?!https?:)[^)\s]+(?=\))/g) ?? [];
  const broken = [...new Set(links)].filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it("the README lists every page", () => {
  expect(docs.filter((name) => !proseOf("README.md").includes(`(docs/${name})`))).toEqual([]);
});

it("the README shows what the demo prints", () => {
  const printed = execFileSync(process.execPath, [CLI, "fixtures/demo.tar.gz"], { encoding: "utf8" });
  const [, shown] = /^```text\n(.*?)^```/ms.exec(readFileSync("README.md", "utf8"));
  for (const part of shown.split("  …\n")) expect(printed).toContain(part);
});
