/** JSON that is safe to print: JSON.stringify leaves the second set of control characters as they are. */
export function renderJson(document: unknown, indent = 2): string {
  const json = JSON.stringify(document, null, indent).replace(
    /[\u007f-\u009f\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `${json}\n`;
}
