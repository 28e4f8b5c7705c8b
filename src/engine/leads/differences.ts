// Leads from differences: what all the failing pods of a workload, or all the failing nodes of a role, have in common
// and none that works has. A pod is also compared with its template, which shows what admission added to it.
import { stringAt } from "../../base/json.ts";
import { groupBy } from "../../base/order.ts";
import { counted } from "../../base/plural.ts";
import { labelOf, ownerOf } from "../../changes/change.ts";
import type { Facts } from "../../collect/facts.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { rolesOfNode } from "../../kubernetes/roles.ts";
import type { Owner } from "../evaluate/values.ts";
import { type Candidate, cite, fieldOf } from "./candidate.ts";
import { type Inquiry, nearnessOf } from "./inquiry.ts";
import type { LeadKnowledge, NodeTrait } from "./knowledge.ts";
import type { Pods } from "./pods.ts";
import { shownValue, type Trait, type Traits, traitsOfNode, traitsOfPod } from "./traits.ts";

const BASE_POINTS = 4.5;
const WEIGHT_OF_MUTATION = 2;
const LEAST_NEARNESS = 0.7;
const MOST_GROUPS = 3;
/** Of the failing and of the working ones. */
const MOST_COMPARED = 200;
const MOST_SHOWN = 3;
/** Traits that tell something also where only one side has them. */
const IS_PART = /^the (?:container|mount|variable|annotation|label) /;

interface Split {
  failing: Owner[];
  working: Owner[];
}

/** One side has it and the other has not, or has another value. */
interface Contrast {
  failing: Trait | undefined;
  working: Trait | undefined;
  workingAgree: boolean;
}

function contrastsOf(failing: Traits[], working: Traits[]): Contrast[] {
  const names = new Set([...(failing[0]?.keys() ?? []), ...(working[0]?.keys() ?? [])]);
  return [...names].flatMap((name) => {
    const [ofFailing, ofWorking] = [failing, working].map(
      (side) => new Set(side.map((traits) => traits.get(name)?.value)),
    ) as [Set<unknown>, Set<unknown>];
    if (ofFailing.size > 1 || ofWorking.has([...ofFailing][0])) return [];
    const contrast = {
      failing: failing[0]?.get(name),
      working: working[0]?.get(name),
      workingAgree: ofWorking.size === 1,
    };
    if (contrast.failing && contrast.working && (ofFailing.has("") || ofWorking.has(""))) return [];
    // Much of a pod is filled in only once it runs, and a node's fields may have been left out.
    if (!(contrast.failing && contrast.working) && !IS_PART.test(name)) return [];
    // One object differs from others in whatever they all differ in, and two of three often share a zone by chance.
    const isRule = (contrast.failing ?? contrast.working)?.varies
      ? failing.length > 1 || (contrast.workingAgree && working.length > 2)
      : contrast.workingAgree || failing.length > 1;
    return isRule ? contrast : [];
  });
}

const traitOf = ({ failing, working }: Contrast): Trait => (failing ?? working) as Trait;

function describe({ failing, working, workingAgree }: Contrast): string {
  if (!failing) return `${working?.what} is missing`;
  const value = shownValue(failing);
  if (!working) return `${failing.what}${value && ` (${value})`} is added`;
  if (!value) return `${failing.what} differs`;
  return `${failing.what} is ${value}${workingAgree && shownValue(working) ? `, not ${shownValue(working)}` : ""}`;
}

/** A container that is there on one side only brings its image, mounts and variables with it. */
function withoutImplied(contrasts: Contrast[]): Contrast[] {
  const containers = contrasts.flatMap((contrast) => /^the (container \S+)$/.exec(traitOf(contrast).what)?.[1] ?? []);
  const isImplied = ({ what }: Trait): boolean =>
    containers.some((one) => what.endsWith(` ${one}`) && what !== `the ${one}`);
  return contrasts.filter((contrast) => !isImplied(traitOf(contrast)));
}

export class DifferenceLeads {
  private readonly nodesByRole: Map<string, Owner[]>;
  private readonly nodeTraits: NodeTrait[];
  private readonly found = new Map<Owner[], Candidate[]>();

  constructor(
    private readonly facts: Facts,
    private readonly known: LeadKnowledge,
    private readonly pods: Pods,
  ) {
    this.nodeTraits = known.table("node_traits");
    this.nodesByRole = groupBy(facts.resources(knownKind("Node")).items, ({ data }) => rolesOfNode(data).join());
  }

  candidatesFor(inquiry: Inquiry): Candidate[] {
    const suspects = [...inquiry.near.values()].filter(
      ({ object, nearness }) => nearness >= LEAST_NEARNESS && object.origin && this.fails(object),
    );
    const groups = groupBy(
      suspects.map(({ object }) => object),
      (object): Owner[] =>
        object.kind === "Pod" ? this.pods.like(object) : (this.nodesByRole.get(rolesOfNode(object.data).join()) ?? []),
    );
    return [...groups].slice(0, MOST_GROUPS).flatMap(([like, [first]]) => {
      const candidates = this.found.get(like) ?? this.within(like);
      this.found.set(like, candidates);
      return candidates.map((candidate) => ({
        ...candidate,
        points: candidate.points + 3 * (nearnessOf(inquiry.near, first as Owner) - 1),
      }));
    });
  }

  private fails(object: Owner): boolean {
    return (object.kind === "Pod" || object.kind === "Node") && this.pods.fails(object);
  }

  private within(like: Owner[]): Candidate[] {
    const failing = like.filter((one) => this.fails(one)).slice(0, MOST_COMPARED);
    const working = like.filter((one) => this.pods.works(one)).slice(0, MOST_COMPARED);
    const [first] = failing;
    if (!first) return [];
    const [ofFailing, ofWorking] = [failing, working].map((side) => side.map((one) => this.traitsOf(one))) as [
      Traits[],
      Traits[],
    ];
    const added = first.kind === "Pod" ? this.addedToTemplate(first, ofWorking) : null;
    const told = new Set(added?.contrasts.map((contrast) => traitOf(contrast).what));
    const contrasts = (working.length > 0 ? contrastsOf(ofFailing, ofWorking) : []).filter(
      (contrast) => !told.has(traitOf(contrast).what),
    );
    return [
      ...(added ? this.candidateOf(added.opening, added.contrasts, 1) : []),
      ...this.candidateOf(
        openingOf({ failing, working }),
        contrasts,
        Math.min(1, (failing.length + working.length - 2) / 4),
      ),
    ];
  }

  private traitsOf(object: Owner): Traits {
    const table = this.nodeTraits;
    if (object.kind === "Node") return traitsOfNode(object, table, "the");
    const node = this.facts.resource(knownKind("Node"), null, stringAt(object.data, "spec", "nodeName") ?? "");
    return new Map([...traitsOfPod(object), ...(node ? traitsOfNode(node, table, "the node's") : [])]);
  }

  private addedToTemplate(pod: Owner, working: Traits[]): { opening: string; contrasts: Contrast[] } | null {
    const reference = ownerOf(pod);
    const owner = reference && this.facts.resource({ ...reference, plural: null }, pod.namespace, reference.name);
    const template = owner && traitsOfPod(owner, ["spec", "template"]);
    if (!owner || !template?.size) return null;
    const added = [...traitsOfPod(pod).values()].filter(
      ({ what }) =>
        IS_PART.test(what) &&
        !what.startsWith("the label ") &&
        !template.has(what) &&
        !working.some((traits) => traits.has(what)),
    );
    return {
      opening: `${labelOf(pod)} differs from its template in ${owner.kind} ${owner.name}`,
      contrasts: added.map((failing) => ({ failing, working: undefined, workingAgree: true })),
    };
  }

  private candidateOf(opening: string, all: Contrast[], bonus: number): Candidate[] {
    const contrasts = withoutImplied(
      all.filter((contrast) => !this.known.reads("usual_addition", traitOf(contrast).what)),
    );
    const weightOf = (contrast: Contrast): number =>
      traitOf(contrast).weight +
      (this.known.reads("mark_of_mutation", traitOf(contrast).what) ? WEIGHT_OF_MUTATION : 0);
    const best = contrasts.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_SHOWN);
    if (!best[0]) return [];
    const more = contrasts.length > best.length ? `; and ${contrasts.length - best.length} more` : "";
    const candidate: Candidate = {
      kind: "difference",
      points: BASE_POINTS + weightOf(best[0]) + bonus,
      source: opening,
      text: () => `${opening}: ${best.map(describe).join("; ")}${more}.`,
      evidence: () => best.map(traitOf).map(({ owner, path }) => cite(fieldOf(owner, path))),
    };
    return [candidate];
  }
}

function openingOf({ failing, working }: Split): string {
  const first = failing[0] as Owner;
  const noun = first.kind.toLowerCase();
  const who =
    failing.length === 1
      ? `${labelOf(first)} differs`
      : `${labelOf(first)} and ${counted(failing.length - 1, `other failing ${noun}`)} differ`;
  return `${who} from ${working.length === 1 ? `${working[0]?.name}, which works` : `the ${working.length} similar ${noun}s that work`}`;
}
