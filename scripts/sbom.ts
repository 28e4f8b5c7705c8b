// The bundled packages as a CycloneDX document, since a scanner cannot see into a bundle.
// It has no time and no serial number, so that the same source gives the same bytes.
import { readFileSync } from "node:fs";
import manifest from "../package.json";
import type { BundledPackage } from "./bundled-packages.ts";

function componentOf(type: string, { name, version, license }: Omit<BundledPackage, "folder">): { purl: string } {
  const purl = `pkg:npm/${name.replace("@", "%40")}@${version}`;
  const [scope, bare] = name.includes("/") ? name.split("/") : [undefined, name];
  const licenses = [license.includes(" ") ? { expression: license } : { license: { id: license } }];
  const component = { type, "bom-ref": purl, group: scope, name: bare, version, purl, licenses };
  return component;
}

export function sbomFor(packages: BundledPackage[]): string {
  const lock: { packages: Record<string, { integrity?: string }> } = JSON.parse(
    readFileSync("package-lock.json", "utf8"),
  );
  const components = packages.map((one) => {
    const digest = /^sha512-(\S+)/.exec(lock.packages[one.folder]?.integrity ?? "")?.[1];
    const hashes = digest && [{ alg: "SHA-512", content: Buffer.from(digest, "base64").toString("hex") }];
    return { ...componentOf("library", one), hashes };
  });
  const product = componentOf("application", manifest);
  const sbom = {
    bomFormat: "CycloneDX",
    specVersion: "1.5",
    version: 1,
    metadata: { component: product },
    components,
    dependencies: [{ ref: product.purl, dependsOn: components.map(({ purl }) => purl) }],
  };
  return `${JSON.stringify(sbom, null, 2)}\n`;
}
