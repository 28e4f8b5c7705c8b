// Where a cause is more common than in the rest of a fleet, by more than chance would give.
import { type Concentration, type Slice, UNKNOWN } from "../result/fleet.ts";

const LEAST_CLUSTERS = 3;
const LEAST_RATIO = 2;
/** How often chance alone may give one cause such a version, or such a platform. */
const CHANCE = 0.05;

/** `hit` are the clusters that have the cause, and `fleet` is all of them, sliced the same way. */
export function concentrations(
  by: Concentration["by"],
  hit: readonly Slice[],
  fleet: readonly Slice[],
): Concentration[] {
  const sizesOf = (slices: readonly Slice[]): Map<string, number> =>
    new Map(slices.filter(({ name }) => name !== UNKNOWN).map(({ name, clusters }) => [name, clusters]));
  const sum = (sizes: Map<string, number>): number => [...sizes.values()].reduce((total, size) => total + size, 0);
  const [hits, sizes] = [sizesOf(hit), sizesOf(fleet)];
  const [allHits, all] = [sum(hits), sum(sizes)];
  return [...hits].flatMap(([name, count]) => {
    const here = { hit: count, of: sizes.get(name) ?? count };
    const elsewhere = { hit: allHits - here.hit, of: all - here.of };
    const standsOut =
      here.hit >= LEAST_CLUSTERS &&
      elsewhere.of > 0 &&
      here.hit * elsewhere.of >= LEAST_RATIO * elsewhere.hit * here.of &&
      chanceOf(here.hit, here.of, allHits, all) * (sizes.size - 1) <= CHANCE * (1 + 1e-9);
    return standsOut ? [{ by, name, here, elsewhere }] : [];
  });
}

/** Fisher's exact test, one-sided: the chance that `drawn` of `all` clusters hold `hit` or more of the `allHits`. */
function chanceOf(hit: number, drawn: number, allHits: number, all: number): number {
  let term = Math.exp(logChoose(allHits, hit) + logChoose(all - allHits, drawn - hit) - logChoose(all, drawn));
  let chance = 0;
  for (let count = hit; term > 0; count++) {
    chance += term;
    term *= ((allHits - count) * (drawn - count)) / ((count + 1) * (all - allHits - drawn + count + 1));
  }
  return chance;
}

function logChoose(from: number, take: number): number {
  let sum = 0;
  for (let step = 1; step <= take; step++) sum += Math.log((from - take + step) / step);
  return sum;
}
