// Markdown and Jira markup differ in how they spell things, not in what they say. Their templates put every value
// through one of the helpers here, since Handlebars by itself escapes only HTML.
import Handlebars from "handlebars/runtime";
import { escapeJira, escapeMarkdown, jiraBlock, jiraCode, markdownBlock, markdownCode } from "../escape.ts";
import type { RenderOptions } from "../render.ts";
import { filled } from "../template.ts";
import { fitted, type Limits, UNLIMITED } from "../view/limits.ts";
import { phrases } from "../view/words.ts";

export interface Markup {
  text(text: string): string;
  code(text: string): string;
  block(text: string): string;
  /** The start of a list item that is nested so deep. */
  bullet(depth: number): string;
  /** Whether code is recognised only between blanks and punctuation. */
  spacedCode: boolean;
}

export const MARKDOWN: Markup = {
  text: escapeMarkdown,
  code: markdownCode,
  block: markdownBlock,
  bullet: (depth) => `${"  ".repeat(depth)}-`,
  spacedCode: false,
};

export const JIRA: Markup = {
  text: escapeJira,
  code: jiraCode,
  block: jiraBlock,
  bullet: (depth) => "*".repeat(depth + 1),
  spacedCode: true,
};

function prose(markup: Markup, message: string): string {
  return phrases(message.trim())
    .map(({ text, code }, index, all) => {
      // Two code spans that touch would read as one with a longer fence.
      if (code) return `${all[index - 1]?.code ? " " : ""}${markup.code(text)}`;
      const before = index > 0 && (markup.spacedCode ? /^[\s\w]/ : /^\s/).test(text);
      const after = index < all.length - 1 && (markup.spacedCode ? /[\s\w]$/ : /\s$/).test(text);
      return `${before ? " " : ""}${markup.text(text)}${after ? " " : ""}`;
    })
    .join("");
}

/** Jira refuses a comment of more than 32,767 characters. */
const MAX_COMMENT = 32_000;

export function fitComment(start: Limits, { full }: RenderOptions, renderWith: (limits: Limits) => string): string {
  return full ? renderWith(UNLIMITED) : fitted(MAX_COMMENT, start, renderWith);
}

export function fill(
  template: TemplateSpecification,
  markup: Markup,
  view: object,
  partials: Record<string, TemplateSpecification> = {},
): string {
  const safe =
    (escaped: (text: string) => string) =>
    (value: unknown): Handlebars.SafeString =>
      new Handlebars.SafeString(escaped(String(value ?? "")));
  const helpers = {
    plain: safe(markup.text),
    code: safe(markup.code),
    block: safe(markup.block),
    prose: safe((message) => prose(markup, message)),
    bullet: safe((depth) => markup.bullet(Number(depth))),
  };
  return filled(template, view, helpers, partials);
}
