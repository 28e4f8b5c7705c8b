import { dirname, resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { assetModule, isAsset } from "./scripts/assets.ts";

// Vitest empties every module whose id looks like a style sheet, so an asset's id is spelled in hex.
const ASSET = "\0asset:";

// Tests that need a browser, a package registry or a real gather, or that are exhaustive.
const SLOW = "test/**/*.slow.test.ts";

export default defineConfig(({ mode }) => ({
  plugins: [
    {
      name: "assets",
      enforce: "pre",
      resolveId: (id, importer = "") =>
        isAsset(id) ? ASSET + Buffer.from(resolve(dirname(importer), id)).toString("hex") : null,
      load: (id) => (id.startsWith(ASSET) ? assetModule(Buffer.from(id.slice(ASSET.length), "hex").toString()) : null),
    },
  ],
  test: {
    include: [mode === "slow" ? SLOW : "test/**/*.test.ts"],
    exclude: mode === "slow" ? [] : [SLOW],
    // The files that a worker runs share their modules, so the source is loaded and the rules are compiled only once.
    isolate: false,
    maxWorkers: "100%",
    restoreMocks: true,
    unstubEnvs: true,
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
}));
