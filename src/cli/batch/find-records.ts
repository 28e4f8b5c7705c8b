import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { compareText } from "../../base/order.ts";
import { systemMessage } from "../../base/read-file.ts";
import { UserError } from "../../base/user-error.ts";
import { realPath, statOf } from "../output/file-identity.ts";
import { MANIFEST_SUFFIX } from "./plan.ts";

const BATCH_SUMMARY = /^summary(-\d+-of-\d+)?\.json$/;

/** The files below these paths that may hold a result or a failure, and the manifests of batches; each once. */
export function findRecords(paths: string[]): { records: string[]; manifests: string[] } {
  const files = [...new Map(paths.flatMap(filesIn).map((file) => [realPath(file), file])).values()].sort(compareText);
  const isManifest = (file: string): boolean => file.endsWith(MANIFEST_SUFFIX);
  return { records: files.filter((file) => !isManifest(file)), manifests: files.filter(isManifest) };
}

function filesIn(path: string): string[] {
  if (statOf(path)?.isFile()) return [path];
  return entriesOf(path).flatMap((entry) => {
    const { name } = entry;
    if (name.startsWith(".") || BATCH_SUMMARY.test(name)) return [];
    if (entry.isDirectory()) return filesIn(join(path, name));
    const isManifest = name.startsWith("batch") && name.endsWith(MANIFEST_SUFFIX);
    return isManifest || name.endsWith(".json") ? [join(path, name)] : [];
  });
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new UserError(`cannot read ${folder}: ${systemMessage(error)}`);
  }
}
