// The build replaces this module with its own result, stored as text.
import { compile } from "../lang/compile.ts";
import type { Program } from "../lang/program.ts";
import { packageFolder, readBuiltInPack } from "./rule-files.ts";

let program: Program | undefined;

export function builtInProgram(): Program {
  program ??= compile([readBuiltInPack(packageFolder() ?? ".")]);
  return program;
}
