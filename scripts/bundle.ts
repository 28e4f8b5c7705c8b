// What every bundle has in common: embedded templates, rules compiled ahead of time, and no dependency left outside.
import { join, relative } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { threadCode } from "../src/archive/thread/thread-code.ts";
import { builtInProgram } from "../src/packs/built-in.ts";
import { storeProgram } from "../src/packs/stored-program.ts";
import { assetModule, assetPattern } from "./assets.ts";

const assets: Plugin = {
  name: "assets",
  setup(bundler): void {
    // Relative, since the bundle names each module in a comment and must not depend on where it was built.
    bundler.onResolve({ filter: assetPattern }, ({ resolveDir, path }) => ({
      path: relative(".", join(resolveDir, path)),
      namespace: "asset",
    }));
    bundler.onLoad({ filter: /./, namespace: "asset" }, async ({ path }) => ({
      contents: await assetModule(`./${path}`),
    }));
  },
};

/** So that a run starts without the parser. */
function compiledRules(): Plugin {
  const contents = `import { restoreProgram } from "./stored-program.ts";
    let program;
    export const builtInProgram = () => (program ??= restoreProgram("${storeProgram(builtInProgram())}"));`;
  return {
    name: "compiled-rules",
    setup: (bundler): void => bundler.onLoad({ filter: /packs[\\/]built-in\.ts$/ }, () => ({ contents })),
  };
}

const bundledThread: Plugin = {
  name: "bundled-thread",
  setup(bundler): void {
    bundler.onLoad({ filter: /thread[\\/]thread-code\.ts$/ }, async () => ({
      contents: `export const threadCode = async () => ${JSON.stringify(await threadCode())};`,
    }));
  },
};

export async function bundle(options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // CommonJS dependencies call require() for Node's own modules.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
    plugins: [assets, compiledRules(), bundledThread],
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  return metafile;
}
