import { dirname, resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { assetModule, isAsset } from "./scripts/assets.ts";

// Vitest empties every module whose id looks like a style sheet, so an asset's id is spelled in hex.
const ASSET = "\0asset:";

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
    // Installing the package takes a minute and a package registry, so it is a run of its own.
    include: [mode === "package" ? "test/package/*.test.ts" : "test/**/*.test.ts"],
    exclude: mode === "package" ? [] : ["test/package/**"],
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
}));
