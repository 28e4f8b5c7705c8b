// The licences of the packages that end up in a bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BundledPackage } from "./bundled-packages.ts";

function noticeOf({ folder, name, version, license, author }: BundledPackage): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  const credit = author ? `By ${typeof author === "string" ? author : author.name}. ` : "";
  return [
    `${name} ${version} (${license})`,
    ...(texts.length > 0 ? texts : [`${credit}Its package holds no licence text.`]),
  ].join("\n\n");
}

export function noticesFor(packages: BundledPackage[]): string {
  const parts = ["must-analyze bundles these packages, each under its own licence.", ...packages.map(noticeOf)];
  return `${parts.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
