import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Text as editors and PowerShell save it: UTF-8, or UTF-16 with its byte order mark, with any line ending. */
export function decodeText(bytes: Buffer): string {
  return legacyHookDecode(bytes).replace(/\r\n?/g, "\n");
}

export const NOT_TEXT = "it is binary, or UTF-16 without a byte order mark. Save it as UTF-8";
