import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** A real gather from the corpus beside the checkout, or null where there is none. */
export function realGather(name: string): string | null {
  const path = resolve("../shared/corpus", name);
  return existsSync(path) ? path : null;
}
