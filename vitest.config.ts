import { dirname, resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { assetModule, isAsset } from "./scripts/assets.ts";

// Vitest empties every module whose id looks like a style sheet, so an asset's id is spelled in hex.
const ASSET = "\0asset:";

export default defineConfig({
  plugins: [
    {
      name: "assets",
      enforce: "pre",
      resolveId: (id, importer = "") =>
        isAsset(id) ? ASSET + Buffer.from(resolve(dirname(importer), id)).toString("hex") : null,
      load: (id) => (id.startsWith(ASSET) ? assetModule(Buffer.from(id.slice(ASSET.length), "hex").toString()) : null),
    },
  ],
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
