import { defineConfig } from "vitest/config";
import { assetModule, isAsset } from "./scripts/assets.ts";

export default defineConfig(({ mode }) => ({
  plugins: [{ name: "assets", enforce: "pre", load: (id) => (isAsset(id) ? assetModule(id) : null) }],
  test: {
    // Installing the package takes a minute and a package registry, so it is a run of its own.
    include: [mode === "package" ? "test/package/*.test.ts" : "test/**/*.test.ts"],
    exclude: mode === "package" ? [] : ["test/package/**"],
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
}));
