/** Facts are asked for the same thing over and over. */
export function memoize<Args extends unknown[], Value>(
  keyOf: (...args: Args) => string,
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const known = new Map<string, Value>();
  return (...args: Args): Value => {
    const key = keyOf(...args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key) as Value;
  };
}

export function once<Value>(compute: () => Value): () => Value {
  return memoize(() => "", compute);
}
