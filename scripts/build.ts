// Bundles the command and the library into dist/. Dynamic imports become chunks that load on demand.
import { chmod, rm } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { UserError } from "../src/base/user-error.ts";
import { builtInProgram } from "../src/packs/built-in.ts";
import { assetModule, assetPattern } from "./assets.ts";

const assets: Plugin = {
  name: "assets",
  setup(bundler): void {
    bundler.onResolve({ filter: assetPattern }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path),
      namespace: "asset",
    }));
    bundler.onLoad({ filter: /./, namespace: "asset" }, async ({ path }) => ({ contents: await assetModule(path) }));
  },
};

/** The built-in rules are compiled now, so that a run starts without the parser. */
const compiledRules: Plugin = {
  name: "compiled-rules",
  setup(bundler): void {
    bundler.onLoad({ filter: /packs[\\/]built-in\.ts$/ }, () => ({
      contents: `let program; export const builtInProgram = () => (program ??= JSON.parse(${JSON.stringify(rulesAsJson)}));`,
    }));
  },
};

function compileRules(): string {
  try {
    return JSON.stringify(builtInProgram());
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exit(2);
  }
}

const rulesAsJson = compileRules();
await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: { cli: "src/cli/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  plugins: [assets, compiledRules],
  logLevel: "warning",
});
await chmod("dist/cli.js", 0o755);
