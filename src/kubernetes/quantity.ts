const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:([eE][+-]?\d+)|([KMGTPE])i|([numkMGTPE]))?$/;
const POWERS_OF_TEN: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

/** Reads a number such as `1.5` or `1e+00`, or a Kubernetes quantity such as `250m` or `16Gi`. */
export function parseQuantity(text: string): number | null {
  const parts = QUANTITY.exec(text.trim());
  if (!parts) return null;
  const [, digits, exponent = "", binary, decimal] = parts;
  // Written as an exponent, `9m` is exactly 0.009; multiplied by 0.001 it is not.
  const number = Number(digits + (decimal ? `e${POWERS_OF_TEN[decimal]}` : exponent));
  const value = binary ? number * 1024 ** ("KMGTPE".indexOf(binary) + 1) : number;
  return Number.isFinite(value) ? value : null;
}
