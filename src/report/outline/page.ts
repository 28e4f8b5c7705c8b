import { createHash } from "node:crypto";
import { printable } from "../escape.ts";
import { filled } from "../template.ts";
import head from "./page-head.hbs";

interface Page {
  title: string;
  style: string;
  script?: string;
}

/** A page that makes no request, and whose policy allows only its own style and script. */
export function standalonePage<View extends Page>(
  template: TemplateSpecification,
  view: View,
  partials: Record<string, TemplateSpecification> = {},
): string {
  const allow = (text?: string): string =>
    text ? `'sha256-${createHash("sha256").update(text).digest("base64")}'` : "'none'";
  const policy = `default-src 'none'; style-src ${allow(view.style)}; script-src ${allow(view.script)}; base-uri 'none'; form-action 'none'`;
  return printable(filled(template, { ...view, policy }, {}, { head, ...partials }));
}
