// `get`: the chosen objects themselves, or their tables.
import { at } from "../../base/json.ts";
import type { Resource } from "../../collect/facts.ts";
import type { PluralKind } from "../../kubernetes/kind-names.ts";
import { redact } from "../../redact/secrets.ts";
import type { ObjectList, ObjectTable, ObjectTables } from "../../result/answers.ts";
import { formatLabels } from "../tables/cells.ts";
import { printerFor } from "../tables/printer.ts";
import { masked, redactedObject, shownGaps, shownObject, shownText, sourceOf, subjectOf, type View } from "../view.ts";
import { type ObjectQuestion, type Selection, selectObjects } from "./select.ts";

export interface GetQuestion extends ObjectQuestion {
  /** Skip this many objects. */
  offset?: number;
  /** Give at most this many. */
  limit?: number;
}

export interface TableQuestion extends GetQuestion {
  wide?: boolean;
  showLabels?: boolean;
  /** Add a column with each object's file and line. */
  showSource?: boolean;
}

function pageOf(
  { kinds }: Selection,
  { offset = 0, limit = Infinity }: GetQuestion,
): { page: Set<Resource>; total: number } {
  const all = kinds.flatMap(({ resources }) => resources);
  return { page: new Set(all.slice(offset, offset + limit)), total: all.length };
}

export function getObjects(view: View, question: GetQuestion): ObjectList {
  const selection = selectObjects(view, question);
  const { page, total } = pageOf(selection, question);
  const objects = [...page].map((resource) => ({
    ...subjectOf(resource),
    object: redactedObject(resource),
    source: sourceOf(resource.origin),
  }));
  return {
    objects: masked(objects, view.mask),
    total,
    single: selection.named && total === 1,
    gaps: shownGaps(view, selection.gaps),
  };
}

/** `pod/name`, `deployment.apps/name`. */
export function qualifiedName({ group, kind }: { group: string; kind: string }, name: string): string {
  return `${kind.toLowerCase()}${group ? `.${group}` : ""}/${name}`;
}

function tableOf(
  view: View,
  kind: PluralKind,
  resources: Resource[],
  question: TableQuestion,
  withKind: boolean,
): ObjectTable {
  const printer = printerFor(view.facts, kind, question.wide === true);
  const withNamespace = question.namespace === undefined && resources.some(({ namespace }) => namespace !== null);
  const rows = resources.map((resource) => {
    // Our own columns read no secret field, and redacting a whole object costs more than all the rest.
    const data = view.mask || printer.readsAnyField ? shownObject(view, resource) : resource.data;
    const cells = printer.cells(data);
    if (withKind && printer.headings[0] === "NAME") cells[0] = qualifiedName(kind, cells[0] ?? "");
    if (question.showLabels) cells.push(formatLabels(at(data, "metadata", "labels")));
    const source = question.showSource ? sourceOf(resource.origin) : null;
    return [
      ...(withNamespace ? [shownText(view, resource.namespace ?? "")] : []),
      ...cells.map(redact),
      ...(source ? [shownText(view, `${source.file}:${source.line}`)] : []),
    ];
  });
  const extra = [question.showLabels && "LABELS", question.showSource && "SOURCE"].filter(
    (name) => typeof name === "string",
  );
  return { columns: [...(withNamespace ? ["NAMESPACE"] : []), ...printer.headings.map(redact), ...extra], rows };
}

/** In place of a kind, it asks which kinds the input has. */
const ALL_KINDS = "api-resources";

function kindsTable(view: View): ObjectTables {
  const rows = view.facts
    .kinds()
    .map(({ plural, group, namespaced, kind }) =>
      [plural, group, String(namespaced), kind].map((cell) => shownText(view, cell)),
    );
  return { tables: [{ columns: ["NAME", "APIGROUP", "NAMESPACED", "KIND"], rows }], total: rows.length, gaps: [] };
}

export function getTables(view: View, question: TableQuestion): ObjectTables {
  if (question.kind === ALL_KINDS) return kindsTable(view);
  const selection = selectObjects(view, question);
  const { page, total } = pageOf(selection, question);
  const tables = selection.kinds.flatMap(({ kind, resources }) => {
    const shown = resources.filter((resource) => page.has(resource));
    return shown.length > 0 ? [tableOf(view, kind, shown, question, selection.kinds.length > 1)] : [];
  });
  return { tables, total, gaps: shownGaps(view, selection.gaps) };
}
