// `--grep`. It is the text as shown that must match, so that a search cannot be used to guess a secret.
import { UserError } from "../base/user-error.ts";
import { describePattern } from "../lang/literals.ts";
import { compilePattern } from "../lang/pattern.ts";
import type { View } from "./view.ts";

export interface Search {
  /** `shown` is called only if the text as it was written gives reason to. */
  matches(view: Pick<View, "mask">, written: string, shown: () => string): boolean;
  /** A quick test that passes all bytes that hold a match. None if the pattern has nothing to go by. */
  sieve(view: Pick<View, "mask">): ((bytes: Buffer) => boolean) | undefined;
}

/** What can be in the text as shown without being in the input. */
const NAMES_MARK = /redacted/i;
const NAMES_STAND_IN = /\d|host|cluster|domain|example|user|mail|account|image|input/i;

export function searchFor(source: string, ignoreCase = false): Search {
  const described = describePattern(ignoreCase ? `(?i)${source}` : source);
  if ("problem" in described) throw new UserError(`--grep is not valid RE2: ${described.problem}`);
  const { literals, plain } = described.spec;
  const pattern = compilePattern(described.spec);
  const anyLiteral = compilePattern({ source, literals, plain: plain ?? "any-case" });
  const [namesMark, namesStandIn] = [NAMES_MARK.test(source), NAMES_STAND_IN.test(source)];
  const isInInput = ({ mask }: Pick<View, "mask">): boolean => !(namesMark || (mask && namesStandIn));
  return {
    matches: (view, written, shown) => (!isInInput(view) || pattern.test(written)) && pattern.test(shown()),
    sieve(view) {
      if (literals.length === 0 || !isInInput(view)) return undefined;
      if (plain === "exact-case" && literals.length <= 4) return (bytes) => literals.some((one) => bytes.includes(one));
      return (bytes) => anyLiteral.test(bytes.toString());
    },
  };
}
