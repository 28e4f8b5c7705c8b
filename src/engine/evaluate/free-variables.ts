import { rememberedByObject } from "../../base/remembering.ts";
import { childrenOf, type Expr } from "../../lang/ast.ts";

const NONE: readonly number[] = [];

/** The slots of the variables that an expression takes from outside. */
export const freeVariables: (expr: Expr) => readonly number[] = rememberedByObject((expr: Expr) => {
  if (expr.type === "name" && expr.binding?.to === "variable") return [expr.binding.slot];
  let slots = NONE;
  for (const child of childrenOf(expr)) {
    const taken = freeVariables(child);
    if (taken.length > 0) slots = slots.length === 0 ? taken : [...new Set([...slots, ...taken])];
  }
  return expr.type === "method" ? slots.filter((slot) => slot !== expr.variable.slot) : slots;
});
