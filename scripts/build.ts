// Bundles the command and the library into dist/. Dynamic imports become chunks that load on demand.
import { chmod, rm } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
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
  plugins: [assets],
  logLevel: "warning",
});
await chmod("dist/cli.js", 0o755);
