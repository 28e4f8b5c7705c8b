// The licences of the packages that end up in a bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  const credit = author ? `By ${author.name ?? author}. ` : "";
  return [
    `${name} ${version} (${license})`,
    ...(texts.length > 0 ? texts : [`${credit}Its package holds no licence text.`]),
  ].join("\n\n");
}

export function noticesFor({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map(noticeOf);
  return `${["must-analyze bundles these packages, each under its own licence.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
