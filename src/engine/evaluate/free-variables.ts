import { childrenOf, type Expr } from "../../lang/ast.ts";

/** Whether an expression takes from outside a variable whose slot passes the test. */
export function takesVariable(expr: Expr, test: (slot: number) => boolean = () => true): boolean {
  if (expr.type === "name" && expr.binding?.to === "variable") return test(expr.binding.slot);
  if (expr.type === "member") return takesVariable(expr.target, test);
  const outer = expr.type === "method" ? (slot: number): boolean => slot !== expr.variable.slot && test(slot) : test;
  return childrenOf(expr).some((child) => takesVariable(child, outer));
}
