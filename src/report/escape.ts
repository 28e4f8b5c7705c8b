// Text from an input stays text. Each function makes any string harmless for one kind of output.

/** Control characters but for tab and line feed, marks that reorder text, and what is no character at all. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu;

/** Spells out what a reader could not see, or a terminal would obey: ESC becomes `\x1b`. Lines and tabs stay. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length <= 2 ? `\\x${code.padStart(2, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
}

/** One line with no escape sequence in it. */
export function escapeTerminal(text: string): string {
  return printable(text).replace(/[\t\n]+/g, " ");
}

/** For an element's content or a quoted attribute, in XML or HTML. */
export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => XML_ENTITIES[character] ?? character);
}

const XML_ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** One line of GitHub Markdown that marks up nothing, links nowhere and mentions nobody. Fit for a table cell. */
export function escapeMarkdown(text: string): string {
  return escapeTerminal(text)
    .trim()
    .replace(/[\\`*[\]|~$#]|(?<![a-z0-9])_|_(?![a-z0-9])|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d{1,9})[.)]/gi, "\\$&")
    .replace(/[&<>]/g, (character) => XML_ENTITIES[character] ?? character)
    .replace(/@(?!sha256:)(?=\w)|#(?=\d)/g, "$&&#8203;");
}

/** More backticks than any run of them in the text. */
function fenceFor(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(atLeast, longest + 1));
}

/** A code span. Not for a table cell, which a `|` ends even inside code. */
export function markdownCode(text: string): string {
  const line = escapeTerminal(text).trim() || " ";
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** A fenced block that its content cannot close. It must start a line. */
export function markdownBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}text\n${printable(text)}\n${fence}`;
}

/** What a backslash cannot switch off in Jira: itself, entities, bare links, emoticons and `h1.` at a line's start. */
const JIRA_BY_ENTITY = /[\\&<>]|:(?=\/\/|[()PDpd])|(?<=mailto|file):|;(?=\))|\((?=[^\s()]{1,7}\))|(?<=^(?:h\d|bq))\./g;
const JIRA_BY_BACKSLASH = /[{}[\]|*^~!+]|^#|\?(?=\?)|(?<![a-z0-9])[-_]|[-_](?![a-z0-9])/gi;

/** One line of Jira wiki markup that marks up nothing. Fit for a table cell. */
export function escapeJira(text: string): string {
  return escapeTerminal(text)
    .trim()
    .replace(JIRA_BY_ENTITY, (character) => `&#${character.charCodeAt(0)};`)
    .replace(JIRA_BY_BACKSLASH, "\\$&");
}

export function jiraCode(text: string): string {
  const line = escapeJira(text);
  // Jira would take a last `\}` for the start of the closing braces.
  return line === "" ? "" : `{{${line.replace(/\\}$/, "&#125;")}}}`;
}

/** A preformatted block that its content cannot close. */
export function jiraBlock(text: string): string {
  return `{noformat}\n${printable(text).replace(/\{(?=noformat)/gi, "{ ")}\n{noformat}`;
}

/** The address, if it is plain http(s), in a spelling that ends no link in HTML, Markdown or Jira. */
export function safeUrl(text: string): string | null {
  if (!/^https?:\/\/[^\s\p{C}]+$/iu.test(text) || !URL.canParse(text)) return null;
  return new URL(text).href.replace(
    /["'<>()[\]{}|\\`^!*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
