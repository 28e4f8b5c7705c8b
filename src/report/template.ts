import Handlebars from "handlebars/runtime";

/** Runs a precompiled template with its own helpers and partials: nothing is registered globally. */
export function filled(
  template: TemplateSpecification,
  view: object,
  helpers: Record<string, Handlebars.HelperDelegate>,
  partials: Record<string, TemplateSpecification>,
): string {
  const parts = Object.entries(partials).map(([name, partial]) => [name, Handlebars.template(partial)]);
  return `${Handlebars.template(template)(view, { helpers, partials: Object.fromEntries(parts) }).trim()}\n`;
}
