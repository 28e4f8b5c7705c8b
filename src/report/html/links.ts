// Where on the page a finding or an object is. Null for what the page had no room for.
import { type ObjectName, objectKey } from "../../result/object-details.ts";
import type { Finding } from "../../result/result.ts";

const LONGEST_SLUG = 80;

export class Links {
  private readonly ids: Map<Finding | string, string> = new Map();
  private readonly used: Set<string> = new Set();

  /** A finding's id and an object's name make a link that lasts from one run to the next. */
  constructor(findings: readonly Finding[], objects: readonly ObjectName[]) {
    for (const finding of findings) this.add(finding, `finding-${finding.id}`);
    for (const object of objects) this.add(objectKey(object), `object-${objectKey(object).toLowerCase()}`);
  }

  finding(finding: Finding | null | undefined): string | null {
    return (finding && this.ids.get(finding)) ?? null;
  }

  object(object: ObjectName | null | undefined): string | null {
    return (object && this.ids.get(objectKey(object))) ?? null;
  }

  private add(target: Finding | string, name: string): void {
    const slug = name.replace(/[^\w-]+/g, "-").slice(0, LONGEST_SLUG);
    const id = this.used.has(slug) ? `${slug}.${this.used.size}` : slug;
    this.used.add(id);
    this.ids.set(target, id);
  }
}

/** A text, and the id that it leads to. */
export interface Link {
  text: string;
  to: string | null;
}
