import type { Json } from "../../base/json.ts";
import type { Gap } from "../../collect/facts.ts";

/** What a query found. All of it is redacted. */
export interface Answer {
  data: Json;
  text: string;
  /** What was not collected, and could have changed it. */
  gaps: readonly Gap[];
}
