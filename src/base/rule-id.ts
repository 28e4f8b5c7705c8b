import { matchesGlob } from "./glob.ts";

/** The pack of a user's rule whose id names none. */
const LOCAL = "local/";

/** Built-in rules have no pack in their ids. */
export const isInPack = (id: string): boolean => id.includes("/");

export const qualifiedId = (id: string): string => (isInPack(id) ? id : LOCAL + id);

/** A rule that was written without a pack also answers to the id that its author gave it. */
export function matchesRule(glob: string, id: string): boolean {
  return matchesGlob(glob, id) || id === LOCAL + glob;
}
