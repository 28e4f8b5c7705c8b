import { matchesGlob } from "../base/glob.ts";
import type { Subject } from "./result.ts";

/** `--object`: a glob for `name`, `kind/name`, `namespace/name` or `kind/namespace/name`, in any case. */
export function objectFits(glob: string, { kind, namespace, name }: Omit<Subject, "group">): boolean {
  const spellings = [
    name,
    `${kind}/${name}`,
    ...(namespace ? [`${namespace}/${name}`, `${kind}/${namespace}/${name}`] : []),
  ];
  return spellings.some((spelling) => matchesGlob(glob.toLowerCase(), spelling.toLowerCase()));
}
