// Builds dist/: the library, in chunks that load on demand, and the command with its code cache.
// With --release, also the library's types, the notices, the list of bundled packages and the single-file command.
import { spawnSync } from "node:child_process";
import { chmod, readFile, rm, writeFile } from "node:fs/promises";
import type { Metafile } from "esbuild";
import { UserError } from "../src/base/user-error.ts";
import { SCRIPT_FILE, SCRIPT_WRAPPER } from "../src/cli/startup/compiled-command.ts";
import { bundle } from "./bundle.ts";
import { bundledPackages } from "./bundled-packages.ts";
import { noticesFor } from "./notices.ts";
import { sbomFor } from "./sbom.ts";

const SINGLE_FILE = "dist/must-analyze.mjs";

/** The bundler escapes strings, but not regular expressions or comments. */
async function escapeToAscii(path: string): Promise<void> {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  await writeFile(path, (await readFile(path, "utf8")).replace(/[\x80-\uffff]/g, escaped));
}

async function buildCommand(): Promise<Metafile> {
  const contents = await bundle({
    stdin: { contents: 'import "./src/cli/main.ts";', resolveDir: "." },
    outfile: `dist/${SCRIPT_FILE}`,
    format: "cjs",
    banner: { js: SCRIPT_WRAPPER.start },
    footer: { js: SCRIPT_WRAPPER.end },
    define: { "import.meta.url": "entryUrl" },
    supported: { "dynamic-import": false },
  });
  await escapeToAscii(`dist/${SCRIPT_FILE}`);
  await bundle({ entryPoints: ["src/cli/startup/start.ts"], outfile: "dist/cli.js", banner: {} });
  await chmod("dist/cli.js", 0o755);

  const report = "dist/warm-up.html";
  const warmUp = ["scripts/record-code-cache.ts", "fixtures/demo.tar.gz", "-o", report];
  spawnSync(process.execPath, [...process.execArgv, ...warmUp], { stdio: "ignore" });
  await rm(report, { force: true });
  return contents;
}

async function buildRelease(bundles: Metafile[]): Promise<void> {
  const packages = bundledPackages(bundles);
  const notices = noticesFor(packages);
  await writeFile("dist/must-analyze.cdx.json", sbomFor(packages));
  await writeFile("dist/THIRD-PARTY-NOTICES.txt", notices);
  const licences = `${await readFile("LICENSE", "utf8")}\n${notices}`.replaceAll("*/", "* /");
  await bundle({ entryPoints: ["src/cli/main.ts"], outfile: SINGLE_FILE, footer: { js: `/*\n${licences}*/` } });
  await chmod(SINGLE_FILE, 0o755);

  const { generateDtsBundle } = await import("dts-bundle-generator");
  const entry = { filePath: "src/index.ts", output: { noBanner: true, exportReferencedTypes: false } };
  await writeFile(
    "dist/index.d.ts",
    generateDtsBundle([entry], { preferredConfigPath: "scripts/tsconfig.types.json" }),
  );
}

try {
  await rm("dist", { recursive: true, force: true });
  const library = await bundle({ entryPoints: ["src/index.ts"], outdir: "dist", splitting: true });
  const command = await buildCommand();
  if (process.argv.includes("--release")) await buildRelease([library, command]);
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
