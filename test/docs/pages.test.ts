import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { docs, pages, read } from "./pages.ts";

const proseOf = (page) => read(page).replace(/^```.*?^```/gms, "");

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
