// Builds dist/: the command and the library, in chunks that load on demand.
// With --release, also the library's types, the notices and the single-file command.
import { chmod, readFile, rm, writeFile } from "node:fs/promises";
import { UserError } from "../src/base/user-error.ts";
import { bundle } from "./bundle.ts";
import { noticesFor } from "./notices.ts";

const SINGLE_FILE = "dist/must-analyze.mjs";

async function buildRelease(notices: string): Promise<void> {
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
  const entryPoints = { cli: "src/cli/main.ts", index: "src/index.ts" };
  const contents = await bundle({ entryPoints, outdir: "dist", splitting: true });
  await chmod("dist/cli.js", 0o755);
  if (process.argv.includes("--release")) await buildRelease(noticesFor(contents));
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
