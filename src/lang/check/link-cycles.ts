import type { Rule } from "../program.ts";

/** Each cycle of cause links among these rules, as the ids along it with the first repeated at the end. */
export function linkCycles(rules: Rule[]): string[][] {
  const symptoms = new Map(rules.map((rule): [string, Set<string>] => [rule.id, new Set()]));
  for (const { id, links } of rules) {
    for (const { direction, rules: others } of links) {
      for (const other of others) {
        if (direction === "causes") symptoms.get(id)?.add(other);
        else symptoms.get(other)?.add(id);
      }
    }
  }
  const cycles: string[][] = [];
  const entered = new Set<string>();
  for (const start of symptoms.keys()) {
    // A depth-first walk with its own stack: a pack may chain any number of rules.
    const path: string[] = [];
    const enter = (id: string): void => {
      if (path.includes(id)) cycles.push([...path.slice(path.indexOf(id)), id]);
      else if (!entered.has(id)) path.push(id);
      entered.add(id);
    };
    enter(start);
    for (let current = path.at(-1); current !== undefined; current = path.at(-1)) {
      const [next] = symptoms.get(current) ?? [];
      if (next === undefined) path.pop();
      else if (symptoms.get(current)?.delete(next)) enter(next);
    }
  }
  return cycles;
}
