import { readdirSync, readFileSync } from "node:fs";

export const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
export const pages = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)];
export const read = (page) => readFileSync(page, "utf8");

/** The fenced blocks of a page, each with its language and the text that leads up to it. Sticky, or it is quadratic. */
export const blocksOf = (page) =>
  [...read(page).matchAll(/(?<before>.*?)^```(?<language>\w*)\n(?<text>.*?)^```/gmsy)].map(({ groups }) => groups);
