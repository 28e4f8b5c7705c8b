// Fills the page's templates.
import { createHash } from "node:crypto";
import Handlebars from "handlebars/runtime";
import { escapeXml, printable } from "../escape.ts";
import { filled } from "../template.ts";
import { phrases } from "../view/words.ts";
import script from "./client/main.ts?embed";
import box from "./findings/box.hbs";
import branch from "./findings/branch.hbs";
import chain from "./findings/chain.hbs";
import evidence from "./findings/evidence.hbs";
import finding from "./findings/finding.hbs";
import happening from "./objects/happening.hbs";
import panel from "./objects/panel.hbs";
import style from "./styles/page.css?embed";
import cell from "./tables/cell.hbs";
import controlPlane from "./tables/control-plane.hbs";
import table from "./tables/table.hbs";
import topic from "./tables/topic.hbs";
import answer from "./templates/answer.hbs";
import checks from "./templates/checks.hbs";
import page from "./templates/page.hbs";
import reason from "./templates/reason.hbs";
import chart from "./timeline/chart.hbs";

const PARTIALS = {
  answer,
  box,
  branch,
  cell,
  chain,
  chart,
  checks,
  controlPlane,
  evidence,
  finding,
  happening,
  panel,
  reason,
  table,
  topic,
};

/** A browser would end a line between the two hyphens of a flag. */
function unbroken(command: string): string {
  return escapeXml(command).replace(/(?<= )--?[a-z][a-z-]{0,24}/gi, '<span class="flag">$&</span>');
}

const markup = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

const HELPERS = {
  command: (text: string) => markup(`<code class="command">${unbroken(text)}</code>`),
  link: (text: string, to: string | null) => (to ? markup(`<a href="#${escapeXml(to)}">${escapeXml(text)}</a>`) : text),
  prose: (message: string) =>
    markup(
      phrases(message)
        .map(({ text, code }) => (code ? `<code>${unbroken(text)}</code>` : escapeXml(text)))
        .join(""),
    ),
};

export function pageOf(view: object): string {
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; style-src ${hash(style)}; script-src ${hash(script)}; base-uri 'none'; form-action 'none'`;
  return printable(filled(page, { ...view, policy, style, script }, HELPERS, PARTIALS));
}
