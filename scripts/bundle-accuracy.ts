// The accuracy benchmark runs the engine nearly two thousand times, and does so a seventh faster from a bundle.
import { bundle } from "./bundle.ts";

await bundle({ entryPoints: ["bench/accuracy/main.ts"], outfile: "node_modules/.cache/accuracy.mjs" });
