// Writes docs/rule-catalog.md from the built-in rules.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { builtInProgram } from "../src/packs/built-in.ts";
import { describeRule } from "../src/packs/describe.ts";
import { renderRuleCatalog } from "../src/report/rule-catalog.ts";

export const CATALOG_PAGE = "docs/rule-catalog.md";

export function catalogPage(): string {
  const program = builtInProgram();
  const head = `# Rule catalog

The ${program.rules.length} built-in rules, by area. \`npm run generate\` writes this page from the rules themselves, and
\`must-analyze rules show <id>\` prints one with its advice and source. [Accuracy](accuracy.md) says what each was checked
against.`;
  return `${head}\n\n${renderRuleCatalog(program.rules.map((rule) => describeRule(program, rule)))}`;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) writeFileSync(CATALOG_PAGE, catalogPage());
