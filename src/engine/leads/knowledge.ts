// What the search for leads takes from leads.rule and oddities.rule, which explain each entry.
import { memoize } from "../../collect/assemble/memoize.ts";
import type { Pattern } from "../../lang/pattern.ts";
import { classify, type ErrorClass } from "../causality/statements.ts";
import { plainData } from "../definitions.ts";
import { patternOf } from "../evaluate/operators.ts";
import { asList, Place, Row, type Value } from "../evaluate/values.ts";
import type { Knowledge } from "../model/knowledge.ts";
import { fieldOf } from "./candidate.ts";

const FILES = ["rules/generic/lib/leads.rule", "rules/generic/lib/oddities.rule"];

export interface NodeTrait {
  what: string;
  path: string[];
  /** Like nodes often differ in it, so it counts only where several agree. */
  varies?: boolean;
  /** It is weaker than the others. */
  minor?: boolean;
}

interface Oddity {
  text: string;
  /** A finding that holds it has said this already. */
  word: string;
  /** The word is an error, which is judged as other errors are. */
  isQuote: boolean;
  field: Place | Row;
}

interface Tables {
  cluster_wide_config: string[];
  common_names: string[];
  config_namespaces: string[];
  mere_records: string[];
  normal_complaints: string[];
  routine_events: string[];
  node_traits: NodeTrait[];
}

type Wording =
  | "everyday_noise"
  | "grave_error"
  | "mark_of_mutation"
  | "restatement"
  | "routine_manager"
  | "outside_manager"
  | "usual_addition";

export class LeadKnowledge {
  private readonly wordings = new Map<Wording, Pattern[]>();

  constructor(private readonly knowledge: Knowledge) {}

  table<Name extends keyof Tables>(name: Name): Tables[Name] {
    return (plainData(this.valueOf(name)) ?? []) as Tables[Name];
  }

  reads(name: Wording, text: string): boolean {
    let patterns = this.wordings.get(name);
    if (!patterns) {
      patterns = asList(this.valueOf(name)).items.flatMap(
        (item) => patternOf(this.knowledge.evaluator.session, item) ?? [],
      );
      this.wordings.set(name, patterns);
    }
    return patterns.some((pattern) => pattern.test(text));
  }

  readonly isNoise: (text: string) => boolean = memoize(String, (text: string) => this.reads("everyday_noise", text));

  readonly classOf: (text: string, isOutput: boolean) => ErrorClass | null = memoize(
    (text: string, isOutput: boolean) => `${isOutput} ${text}`,
    (text: string, isOutput: boolean) => classify(this.knowledge, text, isOutput),
  );

  complainingParts(object: Place): Place[] {
    return asList(this.valueOf("complaining_parts", object)).items.filter((item) => item instanceof Place);
  }

  odditiesOf(object: Place): Oddity[] {
    return asList(this.valueOf("oddities_of", object)).items.flatMap((item) => {
      const [text, word, quote, holder, path] = ["text", "word", "quote", "object", "path"].map((key) =>
        this.knowledge.field(item, key),
      );
      const owner = holder instanceof Place ? holder.owner : null;
      const field = owner?.origin ? fieldOf(owner, this.knowledge.texts(path ?? null)) : holder;
      const isCitable = field instanceof Row || (field instanceof Place && owner?.origin);
      const key = quote ?? word;
      if (typeof text !== "string" || typeof key !== "string" || !isCitable) return [];
      return { text, word: key, isQuote: key === quote, field };
    });
  }

  objectsBehind(object: Place): Place[] {
    return this.knowledge.objects(this.valueOf("objects_behind", object));
  }

  private valueOf(name: string, ...args: Value[]): Value {
    const { defs } = this.knowledge.evaluator.program;
    const [definition] = FILES.flatMap((file) => defs[`${file}#${name}`] ?? []);
    return definition ? this.knowledge.evaluate(definition.body, definition, args) : null;
  }
}
