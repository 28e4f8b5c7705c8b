import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Real inputs lie beside the checkout, never in it. Tests that need them are skipped where they are absent. */
export const corpus = fileURLToPath(new URL("../../shared/corpus/", import.meta.url));
export const hasCorpus = existsSync(corpus);
