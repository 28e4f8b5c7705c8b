import type { Severity, Status } from "./result.ts";

/** What `rules list` and `rules show` say of a rule. */
export interface RuleDescription {
  id: string;
  title: string;
  about: string | null;
  /** The folder of a built-in rule; the pack of any other. */
  area: string;
  role: "root" | "either" | "symptom";
  severities: Severity[];
  statuses: Status[];
  /** As written, with placeholders. */
  advice: string[];
  references: string[];
  causes: string[];
  causedBy: string[];
  file: string;
  line: number;
}
