// Compiles a rule file within its pack, as `rules check` does, but from the text in the editor.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Expr } from "../lang/ast.ts";
import type { Scope } from "../lang/check/expression-checker.ts";
import { fieldsKnownTo, misspelledFields } from "../lang/check/field-spelling.ts";
import { compile, type Pack } from "../lang/compile.ts";
import { type Diagnostic, RuleError } from "../lang/diagnostics.ts";
import { EMPTY_PROGRAM, type Program, type Shared } from "../lang/program.ts";
import type { Type } from "../lang/types.ts";
import { builtInProgram } from "../packs/built-in.ts";
import {
  isBuiltInPath,
  packageFolder,
  packRootOf,
  readBuiltInPack,
  readPacks,
  readRuleFile,
} from "../packs/rule-files.ts";

export interface PackFile {
  /** As the compiler names it. */
  path: string;
  /** Null for a built-in file of the single-file build, which has none on disk. */
  place: string | null;
  text: string;
  shared: boolean;
}

export interface Checked {
  expr: Expr;
  type: Type;
  scope: Scope;
}

export interface CheckedFile {
  file: PackFile;
  /** The files of its pack, then the built-in ones. */
  all: PackFile[];
  builtIn: boolean;
  /** Each expression comes after those inside it. A declaration that does not parse has none. */
  expressions: Checked[];
  errors: Diagnostic[];
  warnings: Diagnostic[];
}

/** The editor's texts, by `placeOf` their paths. */
export type OpenTexts = ReadonlyMap<string, string>;

export const placeOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

function builtInFiles(): PackFile[] {
  const home = packageFolder();
  const files = Object.entries(builtInProgram().sources);
  return files.map(([path, text]) => ({ path, text, shared: false, place: home && join(home, path) }));
}

/** Without a `lib` folder to mark the pack, the files beside this one are taken, so that links to them hold. */
function filesAround(place: string): Pack["files"] {
  const folder = dirname(place);
  if (!existsSync(folder)) return [];
  const root = packRootOf(folder);
  if (root !== null) return readPacks([root]).flatMap(({ files }) => files);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^[^.].*\.rule$/.test(entry.name))
    .map(({ name }) => join(folder, name))
    .map((path) => ({ path, text: path === place ? "" : readRuleFile(path), shared: false }));
}

/**
 * The built-in rules are too many to compile at each keystroke. While their shared files are as they were built, one
 * file is compiled against the ready-made rest.
 */
function restOfBuiltIns(file: PackFile, files: PackFile[]): Program | null {
  const built = builtInProgram();
  const sharedFiles = files.filter(({ shared }) => shared);
  if (file.shared || sharedFiles.some(({ path, text }) => built.sources[path] !== text)) return null;
  const paths = new Set(sharedFiles.map(({ path }) => path));
  const shared: Record<string, Shared> = {};
  const without = <Piece>(to: Shared["to"], pieces: Record<string, Piece>): Record<string, Piece> => {
    const kept = Object.entries(pieces).filter(([id]) => !id.startsWith(`${file.path}#`));
    for (const [id] of kept) {
      const [path = "", name = ""] = id.split("#");
      if (paths.has(path)) shared[name] = { to, id };
    }
    return Object.fromEntries(kept);
  };
  const rules = built.rules.filter((rule) => rule.file !== file.path);
  return { ...built, rules, defs: without("def", built.defs), logs: without("log", built.logs), shared };
}

/** Throws a UserError if another file of the pack cannot be read. */
export function checkFile(place: string, open: OpenTexts): CheckedFile {
  const home = isBuiltInPath(dirname(place)) ? packageFolder() : null;
  const onDisk = home === null ? filesAround(place) : readBuiltInPack(home).files;
  const files = onDisk.map(({ path, text, shared }): PackFile => {
    const itsPlace = placeOf(resolve(home ?? ".", path));
    return { path, place: itsPlace, text: open.get(itsPlace) ?? text, shared };
  });
  const saved = files.find((one) => one.place === place);
  const file = saved ?? { path: place, place, text: open.get(place) ?? "", shared: false };
  if (!saved) files.push(file);

  const expressions: Checked[] = [];
  const watch = (expr: Expr, type: Type, scope: Scope): void =>
    void expressions.push({ expr, type, scope: new Map(scope) });
  const builtIn = home !== null;
  const rest = builtIn ? restOfBuiltIns(file, files) : null;
  const others = rest ? [] : files.filter((one) => one !== file);
  const checked = { file, all: builtIn ? files : [...files, ...builtInFiles()], builtIn, expressions };
  try {
    const base = builtIn ? (rest ?? EMPTY_PROGRAM) : builtInProgram();
    const program = compile([{ builtIn, files: [...others, { ...file, watch }] }], base);
    return { ...checked, errors: [], warnings: builtIn ? [] : misspelledFields(program, [file.path], knownFields()) };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { ...checked, errors: error.diagnostics.filter((one) => one.file === file.path), warnings: [] };
  }
}

let fields: Set<string> | undefined;

/** The fields of Kubernetes objects that the built-in rules read. */
export function knownFields(): ReadonlySet<string> {
  fields ??= fieldsKnownTo(builtInProgram());
  return fields;
}
