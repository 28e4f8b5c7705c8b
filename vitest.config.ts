import { defineConfig } from "vitest/config";
import { assetModule, isAsset } from "./scripts/assets.ts";

export default defineConfig({
  plugins: [{ name: "assets", enforce: "pre", load: (id) => (isAsset(id) ? assetModule(id) : null) }],
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
