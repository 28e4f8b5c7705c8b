import type { Lab } from "../cluster/lab.ts";

export interface Fault {
  name: string;
  /**
   * The truth: for each independent cause, the rule that should report it and words that its message must have.
   * A healthy state has none.
   */
  causes: Record<string, RegExp>;
  /** A fake kubelet writes the symptom, so what fires here has not fired on real data. */
  faked?: true;
  /** Starts from a healthy cluster with the empty namespace `shop`, and returns when the fault shows. */
  inject(lab: Lab): Promise<unknown>;
  /** What an administrator would do. The state after it must pass the gate. */
  repair?(lab: Lab): Promise<unknown>;
}
