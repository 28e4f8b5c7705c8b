// The unpacking thread is started from text, so that the single-file build needs no second file.
// The build replaces this module with its own result.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export async function threadCode(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("thread-main.ts", import.meta.url))],
    bundle: true,
    platform: "node",
    target: "node20",
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}
