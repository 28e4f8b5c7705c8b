import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A real gather from the corpus beside the checkout, or null where there is none. */
export function realGather(name: string): string | null {
  const path = fileURLToPath(new URL(`../../shared/corpus/${name}`, import.meta.url));
  return existsSync(path) ? path : null;
}
