// Derives links from the model. From a symptom, a walk follows needs until it meets what another finding breaks:
//
//   webhook policy ─calls→ Service policy ─is served by→ Pod policy-x ─runs on→ Node worker-3 (node-not-ready)
//
// A symptom that only counts, or says that something does not answer, walks from its own objects. One with an error of
// its own is explained only by what that error names or shows, or by a cause that has the same error.
import { groupBy } from "../../base/order.ts";
import { formatTime } from "../../base/time.ts";
import type { Pattern } from "../../lang/pattern.ts";
import { ROLES } from "../../lang/program.ts";
import { type Graph, isService, labelOf, type Vertex } from "../model/graph.ts";
import { type Candidate, type Linked, mayExplain, Strength, wordsOf } from "./linked.ts";
import { meet, type Scopes } from "./scope.ts";
import { errorKey, isSpecific } from "./statements.ts";

interface Step {
  vertex: Vertex;
  /** How the step before needs it. */
  verb: string;
  from: Step | null;
  /** An error shows that this service fails. */
  isShown?: boolean;
}

/** Bounds on the work for one symptom, far above what a reader can use. */
const MAX_CAUSES = 40;
const MAX_STEPS = 20_000;
const QUOTED_WORDS = /^\S{0,80}(?: [^\s=]{1,40}(?=\s|$)){0,3}/;

const tierOf = ({ rule }: Linked): number => ROLES.indexOf(rule.role);

function hasOwnError({ statements, seat }: Linked): boolean {
  // A service that does not work is explained by any fault among its needs, however the failure reads.
  if (seat.some(isService)) return false;
  // An operator's condition sums up many parts, a line each.
  const alsoCounts = statements.some((statement) => statement.source === "condition" && !isSpecific(statement));
  return statements.some(isSpecific) && (seat[0]?.object.kind === "Pod" || !alsoCounts);
}

function sharesError(cause: Linked, symptom: Linked): boolean {
  const errorsOf = ({ statements }: Linked): string[] =>
    statements.flatMap(({ error, text }) =>
      error && !error.outage ? [error.meaning ? error.name : errorKey(text)] : [],
    );
  const ofCause = new Set(errorsOf(cause));
  return errorsOf(symptom).some((error) => ofCause.has(error));
}

function since({ timing: { onset } }: Linked, now: number | null): string {
  if (!onset) return "";
  const [day, time] = formatTime(onset.at).split("T") as [string, string];
  const isToday = now !== null && formatTime(now).startsWith(day);
  return ` (failing since ${onset.exact ? "" : "at least "}${isToday ? "" : `${day} `}${time.slice(0, 5)})`;
}

function describePath(last: Step, onset: string): string {
  const steps: string[] = [];
  let step = last;
  for (; step.from; step = step.from) steps.unshift(`${step.verb} ${labelOf(step.vertex.object)}`);
  const start = labelOf(step.vertex.object);
  const text = steps.length > 0 ? `${start} ${steps.join(", which ")}${onset}.` : `Both concern ${start}.`;
  return text.replace(/^the /, "The ");
}

export class Deriver {
  private readonly breakers = new Map<Vertex, Linked[]>();
  private readonly bySign: [Pattern, Linked[]][];
  private readonly now: number | null;

  constructor(
    private readonly graph: Graph,
    private readonly scopes: Scopes,
    findings: Linked[],
  ) {
    for (const finding of findings) {
      for (const vertex of finding.broken)
        if (!this.breakers.get(vertex)?.push(finding)) this.breakers.set(vertex, [finding]);
    }
    this.now = graph.knowledge.evaluator.session.sources.facts.now;
    const signs = findings.flatMap((finding) => finding.signs.map((sign) => ({ sign, finding })));
    this.bySign = [...groupBy(signs, ({ sign }) => sign)].map(([sign, all]) => [
      sign,
      all.map(({ finding }) => finding),
    ]);
  }

  candidatesFor(symptom: Linked): Candidate[] {
    const words = wordsOf(symptom);
    const found = [
      ...this.fromOwnObjects(symptom),
      ...this.fromSubjects(symptom),
      ...this.fromSigns(symptom, words),
      ...this.fromWords(symptom, words),
    ];
    // Of several ways to one cause, the surest counts and the shortest is told.
    const byCause = [...groupBy(found, ({ cause }) => cause).values()].map((ways) => ({
      ...ways.reduce((a, b) => (b.why.length < a.why.length ? b : a)),
      strength: ways.reduce((most, { strength }) => Math.max(most, strength), 0),
    }));
    return byCause.sort((a, b) => b.strength - a.strength).slice(0, MAX_CAUSES);
  }

  /** A finding about several like objects is nested only if each of them is explained. */
  private fromOwnObjects(symptom: Linked): Candidate[] {
    const needsEvidence = hasOwnError(symptom);
    const found: Candidate[] = [];
    for (const vertex of symptom.seat) {
      const start = { vertex, verb: "", from: null };
      const above = this.causesAt(vertex, symptom).filter(
        (cause) =>
          tierOf(cause) < tierOf(symptom) || (tierOf(cause) === tierOf(symptom) && !cause.seat.includes(vertex)),
      );
      const ofVertex: Candidate[] = above.map((cause) => ({
        cause,
        symptom,
        strength: Strength.sameObject,
        why: describePath(start, ""),
      }));
      if (symptom.rule.role !== "root") {
        const strengthOf = (cause: Linked): number | null =>
          sharesError(cause, symptom) ? Strength.evidence : needsEvidence ? null : Strength.path;
        ofVertex.push(...this.walk(symptom, this.stepsFrom(start, true), strengthOf));
      }
      if (ofVertex.length === 0) return [];
      if (found.length < MAX_STEPS) found.push(...ofVertex);
    }
    return found;
  }

  /** A finding about a service is also explained by a root cause that lies at the very object which reports it. */
  private fromSubjects(symptom: Linked): Candidate[] {
    if (!symptom.seat.some(isService) || symptom.rule.role === "root") return [];
    return symptom.broken.flatMap((vertex) =>
      this.causesAt(vertex, symptom)
        .filter((cause) => cause.rule.role === "root" && cause.seat.includes(vertex))
        .map((cause) => ({
          cause,
          symptom,
          strength: Strength.evidence,
          why: `Both concern ${labelOf(vertex.object)}.`,
        })),
    );
  }

  /** The causes whose `shows as` fits, unless the two are plainly about different places. */
  private fromSigns(symptom: Linked, words: string): Candidate[] {
    const isElsewhere = (cause: Linked): boolean => {
      const kind = cause.seat[0]?.object.namespace ? "namespace" : "node";
      const [here, there] = [cause, symptom].map((finding) => this.scopes.of(finding)[kind]) as [
        Set<string>,
        Set<string>,
      ];
      return (
        !cause.broken.some(isService) &&
        ![...here].some((place) => words.includes(`.${place}.svc`)) &&
        here.size > 0 &&
        there.size > 0 &&
        !meet(here, there)
      );
    };
    return this.bySign.flatMap(([sign, causes]) => {
      const at = sign.test(words) ? sign.indexIn(words) : -1;
      if (at < 0) return [];
      const [quoted] = words.slice(at).match(QUOTED_WORDS) ?? [];
      return causes
        .filter((cause) => cause.rule !== symptom.rule && mayExplain(cause, symptom) && !isElsewhere(cause))
        .map((cause) => {
          const why = `It says "${quoted}", which is how a fault of ${labelOf((cause.seat[0] as Vertex).object)} shows.`;
          return { cause, symptom, strength: Strength.evidence, why };
        });
    });
  }

  /** An error adds a need on the objects that it names, and on the services whose failure it shows. */
  private fromWords(symptom: Linked, words: string): Candidate[] {
    const [seat] = symptom.seat;
    // A rule that names a root cause has read its error already.
    if (!seat || words === "" || symptom.rule.role === "root") return [];
    const from = { vertex: seat, verb: "", from: null };
    const subjects = this.graph.verticesOf(symptom.subjects);
    const own = new Set([...symptom.broken, ...subjects]);
    const { node } = this.scopes.ofSubjects(symptom);
    const isOwn = (vertex: Vertex): boolean =>
      own.has(vertex) || (vertex.object.kind === "Node" && node.has(vertex.object.name));
    const walkFrom = (vertices: Vertex[], verb: string, strength: number): Candidate[] =>
      this.walk(
        symptom,
        vertices
          .filter((vertex) => !isOwn(vertex))
          .map((vertex) => ({ vertex, verb, from, isShown: isService(vertex) })),
        () => strength,
      );
    return [
      ...walkFrom(this.graph.objectsNamedIn(words, subjects[0] ?? seat), "reports trouble with", Strength.evidence),
      ...walkFrom(this.graph.servicesShownIn(words), "shows the errors of", Strength.shownService),
    ];
  }

  private causesAt(vertex: Vertex, symptom: Linked): Linked[] {
    return (this.breakers.get(vertex) ?? []).slice(0, MAX_CAUSES).filter((cause) => mayExplain(cause, symptom));
  }

  /** `isBroken`: a finding says so, however many of its providers work. */
  private stepsFrom(from: Step, isBroken: boolean): Step[] {
    return this.graph
      .needsOf(from.vertex)
      .flatMap(({ verb, targets, isCovered }) =>
        isCovered && !isBroken ? [] : targets.map((vertex) => ({ vertex, verb, from })),
      );
  }

  /** Breadth first. A path ends at the nearest cause, and at an object that is known to be healthy. */
  private walk(symptom: Linked, steps: Step[], strengthOf: (cause: Linked) => number | null): Candidate[] {
    const seen = new Set(symptom.seat);
    const found: Candidate[] = [];
    for (const step of steps) {
      if (seen.has(step.vertex)) continue;
      if (seen.add(step.vertex).size > MAX_STEPS || found.length >= MAX_CAUSES) break;
      const before = found.length;
      for (const cause of this.causesAt(step.vertex, symptom)) {
        const strength = strengthOf(cause);
        // What the symptom itself breaks in passing is no way to a cause.
        if (strength !== null && (tierOf(cause) < tierOf(symptom) || !symptom.broken.includes(step.vertex)))
          found.push({ cause, symptom, strength, why: describePath(step, since(cause, this.now)) });
      }
      if (found.length === before && (step.isShown || !this.graph.isHealthy(step.vertex)))
        for (const next of this.stepsFrom(step, false)) steps.push(next);
    }
    return found;
  }
}
