// The packages of which some code ends up in a bundle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

export interface BundledPackage {
  /** Relative to the project, as the lock file names it. */
  folder: string;
  name: string;
  version: string;
  license: string;
  author?: string | { name: string };
}

export function bundledPackages(bundles: Metafile[]): BundledPackage[] {
  const inputs = bundles.flatMap(({ outputs }) => Object.values(outputs)).flatMap((one) => Object.entries(one.inputs));
  const folders = inputs
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const packages = [...new Set(folders)].sort().map((folder): BundledPackage => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { folder, name, version, license, author };
  });
  // One version can be installed in several folders.
  return [...new Map(packages.map((one) => [`${one.name}@${one.version}`, one])).values()];
}
