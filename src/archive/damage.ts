/** Bytes that are missing or wrong. Unlike any other error, it becomes a note and the reading goes on. */
export class Damage extends Error {
  constructor(
    readonly code: "truncated-archive" | "corrupt-archive" | "missing-part" | "unreadable-file",
    message: string,
  ) {
    super(message);
  }
}

export function truncation(): Damage {
  return new Damage("truncated-archive", "The data is cut off. It was read up to the cut; what follows is missing.");
}

export function corruption(detail: string): Damage {
  return new Damage("corrupt-archive", `The data is corrupt (${detail}). Files may be missing or wrong.`);
}

export function missingPart(name: string): Damage {
  return new Damage("missing-part", `${name} is missing, so the parts after it were not read.`);
}

/** Says in a few words why the system would not open or read a file. */
export function systemReason(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return "no such file or directory";
  if (code === "EACCES" || code === "EPERM") return "permission denied";
  return /^[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

export function unreadable(error: unknown): Damage {
  return new Damage("unreadable-file", `It could not be read: ${systemReason(error)}.`);
}
