import { readFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { decodeText, NOT_TEXT } from "./text-file.ts";
import { UserError } from "./user-error.ts";

/** Reads a small file that the user named; `-` is stdin. */
export function readTextFile(path: string): string {
  try {
    const text = decodeText(readFileSync(path === "-" ? 0 : path));
    if (text.includes("\0")) throw new Error(NOT_TEXT);
    return text;
  } catch (error) {
    throw new UserError(`cannot read ${path}: ${systemMessage(error)}`);
  }
}

/** The system's words for a failed call, such as "no space left on device", without Node's code, call and path. */
export function systemMessage(error: unknown): string {
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
