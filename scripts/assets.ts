// Turns the files that reports embed into modules, the same way for the bundle and for tests:
//   import page from "./page.hbs"            a precompiled template
//   import css from "./page.css?embed"       minified text
//   import js from "./client/main.ts?embed"  a minified browser script
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import Handlebars from "handlebars";

export const assetPattern: RegExp = /(\.hbs|\?embed)$/;

export function isAsset(id: string): boolean {
  return assetPattern.test(id);
}

export async function assetModule(id: string): Promise<string> {
  if (id.endsWith(".hbs")) return `export default ${Handlebars.precompile(await readFile(id, "utf8"))};`;
  const entry = id.slice(0, -"?embed".length);
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, minify: true, write: false });
  return `export default ${JSON.stringify(outputFiles[0]?.text.trim())};`;
}
