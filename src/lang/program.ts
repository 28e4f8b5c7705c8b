// Checked rules, ready to run. Plain data, like the syntax tree.
import type { Clause, EffectSyntax, Expr, Quorum, Span } from "./ast.ts";
import type { KindDemand, LogDemand, ScanPlan } from "./plan.ts";
import type { Type } from "./types.ts";

export const LANGUAGE_VERSION = 1;

/** The ids of the definitions and logs that a piece of a rule names, and its kinds. */
export interface Uses {
  defs: string[];
  logs: string[];
  kinds: KindDemand[];
  /** It states a grace period or a part of the model, which the first release did not have. */
  modern?: true;
}

/** An expression with the room that its variables need. */
export interface Code {
  body: Expr;
  slots: number;
  uses: Uses;
}

export interface Definition extends Code {
  id: string;
  name: string;
  file: string;
  /** They take the first slots. */
  params: string[];
  returns: Type;
  /** How deep its evaluation can nest, through the definitions that it calls. */
  depth: number;
}

export interface LogDefinition {
  name: string;
  demand: LogDemand;
  /** The named groups of each of its patterns. */
  groups: string[][];
}

export interface Grade {
  severity: "critical" | "warning" | "info";
  status: "active" | "past" | "exposed";
}

export interface Report extends Span, Grade {
  /** The first whose condition holds takes the place of the report's own grade. */
  grades: (Grade & { condition: Expr })[];
  title: string;
  subject: Expr;
  condition: Expr | null;
  message: Expr;
  advice: Expr;
}

export interface Query {
  fallback: boolean;
  slots: number;
  clauses: Clause[];
  began: Expr | null;
  cited: Expr[];
  reports: Report[];
}

export const LINK_KEYS = ["subject", "node", "pod", "namespace", "operator", "host"] as const;
export type LinkKey = (typeof LINK_KEYS)[number];

/** The variables of a link's `where`, in slot order. */
export const LINK_VARIABLES = ["it", "cause", "symptom"] as const;

export interface Link {
  direction: "causes" | "caused by";
  rules: string[];
  via: LinkKey[];
  condition: { body: Expr; slots: number } | null;
}

/** The variables of `breaks` and `shows as`, in slot order. */
export const EFFECT_VARIABLES = ["subjects", "severity"] as const;

export interface Effect extends EffectSyntax {
  slots: number;
}

/** The kind of the stand-ins for services. A service's title is its name. */
export const SERVICE_KIND = "platform service";

/** The object that has the need takes the first slot. */
export interface Need extends Code {
  file: string;
  builtIn: boolean;
  /** As `group/Kind`, as `/platform service/<title>`, or `*` for every object. */
  of: string[];
  condition: Expr | null;
  verb: string;
  quorum: Quorum;
}

/** How the failure of a service reads in the errors of those that use it. */
export interface ServiceSigns extends Code {
  file: string;
  builtIn: boolean;
  service: string;
}

/** How specific a rule is, most specific first. */
/** Nearest to the cause first. A `fallback` speaks only of objects that no other finding is about. */
export const ROLES = ["root", "either", "symptom", "generic", "fallback"] as const;

/** Results know the first three roles only. */
export const publicRole = ({ role }: Rule): "root" | "either" | "symptom" =>
  role === "root" || role === "either" ? role : "symptom";

export interface Rule extends Span {
  id: string;
  file: string;
  title: string;
  about: string | null;
  /** As written, with its placeholders. */
  advice: string[];
  role: (typeof ROLES)[number];
  references: string[];
  since: string | null;
  fixed: string[];
  /** While one of these holds, all that the rule finds is too new to judge. */
  quietWhile: Expr[];
  /** False in a pack that uses nothing later than the first release: it gets no young findings and no derived links. */
  modern: boolean;
  queries: Query[];
  links: Link[];
  effects: Effect[];
  uses: Uses;
}

export type Shared = { to: "def" | "log"; id: string };

export interface Program {
  rules: Rule[];
  defs: Record<string, Definition>;
  logs: Record<string, LogDefinition>;
  needs: Need[];
  signs: ServiceSigns[];
  /** By name: what the built-in `lib` folder offers to every pack. */
  shared: Record<string, Shared>;
  /** By path: the text of each file. */
  sources: Record<string, string>;
}

export const EMPTY_PROGRAM: Program = { rules: [], defs: {}, logs: {}, needs: [], signs: [], shared: {}, sources: {} };

/** Everything that these pieces read, through any number of definitions. */
export function planFor(program: Program, pieces: { uses: Uses }[], extra: ScanPlan[] = []): ScanPlan {
  const reached = new Set(pieces.map((piece) => piece.uses));
  for (const uses of reached) {
    for (const id of uses.defs) reached.add(program.defs[id]?.uses ?? uses);
  }
  const kinds = new Map<string, KindDemand>();
  for (const demand of [...reached, ...extra].flatMap((source) => source.kinds)) {
    const key = `${demand.group}/${demand.kind}`;
    const known = kinds.get(key) ?? demand;
    const namespaces = known.namespaces &&
      demand.namespaces && [...new Set([...known.namespaces, ...demand.namespaces])];
    kinds.set(key, { ...demand, namespaces });
  }
  const logIds = new Set([...reached].flatMap((uses) => uses.logs));
  const logs = [...logIds].flatMap((id) => program.logs[id]?.demand ?? []);
  return { kinds: [...kinds.values()], logs: [...logs, ...extra.flatMap((plan) => plan.logs)] };
}
