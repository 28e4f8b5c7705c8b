// What a finding touches: nodes, pods, namespaces, operators and hosts, from its subjects and from what its text names.
// `causes "x" via node` links two findings only if these sets meet.
import { objectsAt, stringAt } from "../../base/json.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import type { LinkKey } from "../../lang/program.ts";
import type { Owner, Place } from "../evaluate/values.ts";
import { Rank } from "../findings/citations.ts";
import { textOf } from "../findings/evidence.ts";
import type { Knowledge } from "../model/knowledge.ts";
import { type Linked, wordsOf } from "./linked.ts";

export type Scope = Record<LinkKey, Set<string>>;

const WORD = /[A-Za-z0-9][\w.-]*[A-Za-z0-9]/g;
const HOST = /(?:https?:\/\/|lookup |dial (?:tcp|udp) )([A-Za-z0-9][\w.-]*[A-Za-z0-9])/g;
const LONGEST_NAME = 300;
const MAX_TEXT = 20_000;

const isNode = (owner: Owner): boolean => owner.kind === "Node" && owner.group === "";

export class Scopes {
  /** By a node's name, short name, address, or the name of its Machine. */
  private readonly nodeByAlias = new Map<string, string>();
  private readonly podNames = new Set<string>();
  private readonly known = {
    subjects: new Map<Linked, Scope>(),
    words: new Map<Linked, Scope>(),
    message: new Map<Linked, Scope>(),
  };

  constructor(
    private readonly knowledge: Knowledge,
    findings: Linked[],
  ) {
    const { facts } = knowledge.evaluator.session.sources;
    // Findings may speak of nodes that were not collected.
    const spokenOf = findings.flatMap(({ subjects }) => subjects.flatMap(({ owner }) => owner ?? []));
    const all = (kind: string): readonly Owner[] => facts.resources(knownKind(kind)).items;
    for (const { name, data } of all("Machine"))
      this.nodeByAlias.set(name, stringAt(data, "status", "nodeRef", "name") ?? name);
    for (const { name, data } of [...spokenOf.filter(isNode), ...all("Node")]) {
      const addresses = objectsAt(data, "status", "addresses").flatMap((entry) => stringAt(entry, "address") ?? []);
      const [short = name] = name.split(".");
      // A short name such as "worker" would be found in any text.
      for (const alias of [...(/\d/.test(short) && /[a-z]/.test(short) ? [short] : []), ...addresses, name])
        this.nodeByAlias.set(alias, name);
    }
    for (const { kind, name } of spokenOf) if (kind === "Pod") this.podNames.add(name);
  }

  /** A static pod's name ends in its node's. */
  private nodeNamedBy(word: string): string | undefined {
    for (let from = 0; word.length <= LONGEST_NAME; ) {
      const node = this.nodeByAlias.get(word.slice(from));
      from = word.indexOf("-", from) + 1;
      if (node !== undefined || from === 0) return node;
    }
    return undefined;
  }

  evidenceText({ citations }: Linked): string {
    const shown = citations.filter(({ rank }) => rank <= Rank.shown);
    return shown.map((citation) => textOf(citation).slice(0, MAX_TEXT)).join("\n");
  }

  /** From its subjects and what the cluster said. Users' links may also rest on the finding's own message. */
  of(finding: Linked, withMessage = false): Scope {
    const text = (): string => (withMessage ? `${finding.message}\n${this.evidenceText(finding)}` : wordsOf(finding));
    return this.remembered(withMessage ? this.known.message : this.known.words, finding, text);
  }

  ofSubjects(finding: Linked): Scope {
    return this.remembered(this.known.subjects, finding, () => "");
  }

  private remembered(known: Map<Linked, Scope>, finding: Linked, text: () => string): Scope {
    const scope = known.get(finding) ?? this.scopeOf(finding.subjects, text());
    known.set(finding, scope);
    return scope;
  }

  private scopeOf(subjects: Place[], text: string): Scope {
    const { knowledge } = this;
    let operators: Set<string> | undefined;
    const scope: Scope = {
      subject: new Set(),
      node: new Set(),
      pod: new Set(),
      namespace: new Set(),
      get operator(): Set<string> {
        operators ??= new Set(subjects.flatMap((subject) => knowledge.texts(knowledge.ask("operators_of", subject))));
        return operators;
      },
      host: new Set(),
    };
    const add = (key: LinkKey, value: string | null | undefined): unknown => value && scope[key].add(value);
    for (const { group, kind, namespace, name, data } of subjects.flatMap(({ owner }) => owner ?? [])) {
      add("subject", `${group}/${kind}/${namespace}/${name}`);
      add("node", stringAt(data, "spec", "nodeName") ?? this.nodeNamedBy(name));
      if (kind === "Pod") add("pod", name);
      add("namespace", kind === "Namespace" ? name : namespace);
    }
    for (const word of new Set(text.match(WORD))) {
      add("node", this.nodeNamedBy(word));
      if (this.podNames.has(word)) add("pod", word);
    }
    for (const [, host] of text.matchAll(HOST)) add("host", host?.toLowerCase());
    return scope;
  }
}

export function meet(left: Set<string>, right: Set<string>): boolean {
  const [small, large] = left.size < right.size ? [left, right] : [right, left];
  for (const item of small) if (large.has(item)) return true;
  return false;
}
